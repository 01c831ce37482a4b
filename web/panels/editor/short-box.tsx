// A textarea, for input of the usual size. It costs the first load nothing, and a phone knows it well.
import { render } from 'preact';
import { changeBetween, isTyped, type Typing } from '../../model/typing';
import { Backdrop, placeIn } from './backdrop';
import type { Box, Markings } from './box';

// A browser lays out the whole of a textarea, which takes less than a frame up to about here.
const usualLongest = 20_000;

export class ShortBox implements Box {
  /** In the whole text, of which only the beginning may be here. */
  cursor = 0;
  private readonly area = document.createElement('textarea');
  private readonly backdrop = document.createElement('div');
  private longest = usualLongest;
  private markings: Markings = {};
  private selected: [number, number] = [0, 0];

  constructor(
    parent: HTMLElement,
    private readonly typing: Typing,
    /** Called on text that is too long, whose beginning is then shown but cannot be changed. */
    private readonly onOutgrown: () => void,
  ) {
    const { area, backdrop } = this;
    Object.assign(area, { wrap: 'off', spellcheck: false, autocapitalize: 'off' });
    area.setAttribute('autocorrect', 'off');
    backdrop.className = 'backdrop';
    backdrop.setAttribute('aria-hidden', 'true');
    area.addEventListener('paste', (event) => this.onPaste(event));
    area.addEventListener('beforeinput', (event) => this.onBeforeInput(event));
    area.addEventListener('input', () => this.onInput());
    area.addEventListener('scroll', () => this.followScroll());
    parent.append(backdrop, area);
    this.paint();
  }

  hasFocus(): boolean {
    return document.activeElement === this.area;
  }

  show(text: string): void {
    this.hold(text, 0);
    this.area.scrollTo(0, 0);
  }

  insert(inserted: string): void {
    const { readOnly, selectionStart, selectionEnd } = this.area;
    const [start, end] = readOnly ? [this.cursor, this.cursor] : [selectionStart, selectionEnd];
    const before = this.typing.text;
    const part = inserted.replace(/\r\n?/g, '\n');
    const text = before.slice(0, start) + part + before.slice(end);
    if (!this.typing.admits(text)) return;
    this.hold(text, start + part.length);
    this.typing.send(text, { start, removed: end - start, inserted: part });
  }

  /** For want of a better box. It is slow, but it works. */
  holdAnyLength(): void {
    this.longest = Infinity;
    this.hold(this.typing.text, this.cursor, this.markings);
  }

  mark(markings: Markings): void {
    this.markings = markings;
    this.paint();
  }

  word({ title, placeholder }: { title: string; placeholder: string }): void {
    this.area.setAttribute('aria-label', title);
    this.area.placeholder = placeholder;
  }

  reveal(offset: number): void {
    const { area } = this;
    const { line } = placeIn(area.value, offset);
    const { lineHeight } = getComputedStyle(area);
    const down = line * parseFloat(lineHeight) - area.scrollTop;
    if (down < 0 || down > area.clientHeight / 2) area.scrollTop += down - area.clientHeight / 5;
    const fault = offset === this.markings.fault && this.backdrop.querySelector('span');
    // Only a fault is ever far along its line, and it can be measured.
    const left = fault ? fault.offsetLeft : 0;
    const across = left - area.scrollLeft;
    if (across < 0 || across > 0.7 * area.clientWidth)
      area.scrollLeft = left - area.clientWidth / 2;
  }

  goTo(offset: number): void {
    this.cursor = offset;
    this.area.setSelectionRange(offset, offset);
    this.area.focus();
    this.reveal(offset);
  }

  remove(): void {
    this.area.remove();
    this.backdrop.remove();
  }

  private hold(text: string, cursor: number, markings: Markings = {}): void {
    const { area } = this;
    this.cursor = cursor;
    area.readOnly = text.length > this.longest;
    area.value = text.slice(0, this.longest);
    area.setSelectionRange(cursor, cursor);
    this.mark(markings);
    if (area.readOnly) this.onOutgrown();
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const { selectionStart, selectionEnd, value } = this.area;
    if (this.typing.takesPaste(text, selectionStart < selectionEnd)) {
      event.preventDefault();
    } else if (value.length + text.length > this.longest) {
      event.preventDefault();
      this.insert(text);
    }
  }

  private onBeforeInput(event: InputEvent): void {
    const { data, inputType, isComposing } = event;
    this.selected = [this.area.selectionStart, this.area.selectionEnd];
    if (!data || isComposing || isTyped(data) || inputType === 'insertFromPaste') return;
    if (this.typing.opens(data)) {
      event.preventDefault();
    } else if (inputType === 'insertText') {
      // A phone's keyboard pastes as though it typed, and a browser would take that line by line.
      event.preventDefault();
      if (!this.typing.takesName(data)) this.insert(data);
    }
  }

  private onInput(): void {
    const text = this.area.value;
    this.typing.send(text, changeBetween(this.typing.text, text, this.selected));
    this.paint();
  }

  private followScroll(): void {
    const { style } = this.backdrop;
    style.setProperty('--across', `${String(-this.area.scrollLeft)}px`);
    style.setProperty('--down', `${String(-this.area.scrollTop)}px`);
  }

  private paint(): void {
    const markings = this.area.readOnly ? {} : this.markings;
    render(<Backdrop text={this.area.value} {...markings} />, this.backdrop);
  }
}

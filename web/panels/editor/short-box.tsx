// A textarea, for input of the usual size. It costs the first load nothing, and a phone knows it well.
import { render } from 'preact';
import { changeBetween, isTyped, type Change, type Typing } from '../../model/typing';
import { Backdrop, placeIn } from './backdrop';
import type { Box, Markings } from './box';
import { ShortHistory, wayOf, type Snapshot, type Way } from './short-history';

// A browser lays out the whole of a textarea, which takes less than a frame up to about here.
const usualLongest = 20_000;

export class ShortBox implements Box {
  readonly history = new ShortHistory();
  private readonly area = document.createElement('textarea');
  private readonly backdrop = document.createElement('div');
  private longest = usualLongest;
  private markings: Markings = {};
  /** Where the cursor was last put, which may be beyond what is here of a long text. */
  private cursor = 0;
  /** As it was before the browser's latest change. */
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
    area.addEventListener('keydown', (event) => this.travel(wayOf(event), event));
    area.addEventListener('paste', (event) => this.onPaste(event));
    area.addEventListener('beforeinput', (event) => this.onBeforeInput(event));
    area.addEventListener('input', () => this.onInput());
    area.addEventListener('scroll', () => this.followScroll());
    parent.append(backdrop, area);
    this.paint();
  }

  get isOutgrown(): boolean {
    return this.area.readOnly;
  }

  /** In the whole text, of which only the beginning may be here. */
  get selection(): [number, number] {
    const { selectionStart: start, selectionEnd: end, value } = this.area;
    if (!this.isOutgrown || end < value.length) return [start, end];
    const cursor = Math.max(end, this.cursor);
    return start < end ? [start, this.typing.text.length] : [cursor, cursor];
  }

  hasFocus(): boolean {
    return document.activeElement === this.area;
  }

  show(text: string): void {
    const before = this.snapshot();
    const run = text.length === before.text.length ? 'stroke' : undefined;
    if (before.text) this.history.keep({ ...before, isWhole: true }, run);
    this.hold(text, [0, 0]);
    this.area.scrollTo(0, 0);
  }

  insert(inserted: string): void {
    const [start, end] = this.selection;
    const before = this.typing.text;
    const part = inserted.replace(/\r\n?/g, '\n');
    const text = before.slice(0, start) + part + before.slice(end);
    if (!this.typing.admits(text)) return;
    const change = { start, removed: end - start, inserted: part };
    this.remember(change, [start, end]);
    this.hold(text, [start + part.length, start + part.length]);
    this.typing.send(text, change);
  }

  /** For want of a better box. It is slow, but it works. */
  holdAnyLength(): void {
    this.longest = Infinity;
    this.hold(this.typing.text, this.selection, this.markings);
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

  goTo(offset: number, end = offset): void {
    this.cursor = offset;
    this.area.setSelectionRange(offset, end);
    this.area.focus();
    this.reveal(offset);
  }

  remove(): void {
    this.area.remove();
    this.backdrop.remove();
  }

  private hold(text: string, selection: [number, number], markings: Markings = {}): void {
    const { area } = this;
    this.cursor = selection[0];
    area.readOnly = text.length > this.longest;
    area.value = text.slice(0, this.longest);
    area.setSelectionRange(...selection);
    this.mark(markings);
    if (this.isOutgrown) this.onOutgrown();
  }

  private snapshot(selection = this.selection): Snapshot {
    const { scrollLeft, scrollTop } = this.area;
    return { text: this.typing.text, selection, scroll: [scrollLeft, scrollTop] };
  }

  private remember({ removed, inserted }: Change, selection: [number, number]): void {
    const isKey = removed <= 1 && inserted.length <= 1;
    const isWhole = !isKey && removed === this.typing.text.length;
    this.history.keep({ ...this.snapshot(selection), isWhole }, isKey ? 'typing' : undefined);
  }

  private travel(way: Way | undefined, event: Event): void {
    if (!way) return;
    event.preventDefault();
    const now = this.snapshot();
    const step = this.history.travel(way, now);
    if (!step) return;
    this.hold(step.text, step.selection);
    this.area.scrollTo(...step.scroll);
    const replaced = step.isWhole ? now.text.length : 0;
    this.typing.send(step.text, changeBetween(now.text, step.text, [0, replaced]));
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const [start, end] = this.selection;
    const length = this.typing.text.length - (end - start) + text.length;
    if (this.typing.takesPaste(text, start < end)) {
      event.preventDefault();
    } else if (text && (this.isOutgrown || length > this.longest)) {
      event.preventDefault();
      this.insert(text);
    }
  }

  private onBeforeInput(event: InputEvent): void {
    const { data, inputType, isComposing } = event;
    this.selected = this.selection;
    // From a menu, or a phone's gesture.
    if (inputType === 'historyUndo') this.travel('undo', event);
    if (inputType === 'historyRedo') this.travel('redo', event);
    if (!data || isComposing || isTyped(data) || inputType === 'insertFromPaste') return;
    if (!this.typing.admits(data) || this.typing.opens(data)) {
      event.preventDefault();
    } else if (inputType === 'insertText') {
      // A phone's keyboard pastes as though it typed, and a browser would take that line by line.
      event.preventDefault();
      if (!this.typing.takesName(data)) this.insert(data);
    }
  }

  private onInput(): void {
    const text = this.area.value;
    // Text that is dragged in may be of any length.
    const isLong = text.length > this.longest;
    if (isLong && !this.typing.admits(text)) {
      this.hold(this.typing.text, this.selected, this.markings);
      return;
    }
    const change = changeBetween(this.typing.text, text, this.selected);
    this.remember(change, this.selected);
    if (isLong) this.hold(text, this.selection);
    this.typing.send(text, change);
    this.paint();
  }

  private followScroll(): void {
    const { style } = this.backdrop;
    style.setProperty('--across', `${String(-this.area.scrollLeft)}px`);
    style.setProperty('--down', `${String(-this.area.scrollTop)}px`);
  }

  private paint(): void {
    const markings = this.isOutgrown ? {} : this.markings;
    render(<Backdrop text={this.area.value} {...markings} />, this.backdrop);
  }
}

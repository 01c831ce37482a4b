// What a change in the editor means: new input, a change to the input on show, a name or a link.
import { isProgram } from '../../lib/text/source';
import { mayName } from '../finder/naming';
import { fragmentsIn } from '../links/recognise';
import type { App } from './app';

export interface Change {
  start: number;
  /** How many characters went. */
  removed: number;
  inserted: string;
}

// More than this at once was not typed.
const longestTyping = 8;

export const isTyped = (text: string): boolean =>
  text.length <= longestTyping && !/\S\s*\n\s*\S/.test(text);

/** The one stretch in which two texts differ, which takes in at least what was selected. */
export function changeBetween(before: string, after: string, [from, to]: [number, number]): Change {
  const shorter = Math.min(before.length, after.length);
  const [mostHead, mostTail] = from < to ? [from, before.length - to] : [shorter, shorter];
  let [head, tail] = [0, 0];
  while (head < Math.min(mostHead, shorter) && before[head] === after[head]) head++;
  while (tail < Math.min(mostTail, shorter - head) && before.at(-1 - tail) === after.at(-1 - tail))
    tail++;
  return {
    start: head,
    removed: before.length - head - tail,
    inserted: after.slice(head, after.length - tail),
  };
}

export class Typing {
  /** What the editor and the model both hold. */
  text = '';
  wasTyped = false;

  /** `insert` puts text in place of the editor's selection. */
  constructor(
    private readonly app: App,
    private readonly insert: (text: string) => void,
  ) {}

  admits(text: string): boolean {
    return this.app.input.admits(text);
  }

  /** Returns whether the paste has been dealt with, and so must stay out of the editor. */
  takesPaste(text: string, hasSelection: boolean): boolean {
    const { app } = this;
    if (!app.input.admits(text)) return true;
    const isOwn = app.input.entry !== undefined && !app.input.document.value.isMade;
    // Nobody means to paste their case into the middle of an example, or of someone else's.
    if (isOwn || hasSelection || isTyped(text)) return this.opens(text) || this.takesName(text);
    app.open(text);
    return true;
  }

  /** A link or a program is opened, and never becomes part of the text. */
  opens(inserted: string): boolean {
    const isOpened = !!fragmentsIn(inserted) || isProgram(inserted);
    if (isOpened) this.app.open(inserted);
    return isOpened;
  }

  /** The name of a problem picks it, and is not inserted. Returns whether this may be one. */
  takesName(text: string): boolean {
    if (!mayName(text) || fragmentsIn(text)) return false;
    void this.app.chooser.pickNamed(text).then((isName) => {
      if (!isName) this.insert(text);
    });
    return true;
  }

  /** The model has put this text in the editor. */
  receive(text: string): void {
    this.text = text;
    this.wasTyped = false;
  }

  /** The editor now holds this text. */
  send(text: string, { start, removed, inserted }: Change): void {
    const { app } = this;
    const lengthBefore = this.text.length;
    this.text = text;
    this.wasTyped = isTyped(inserted);
    if (!this.wasTyped && inserted.trim() === text.trim()) {
      app.input.add({ text, puzzle: '' });
      return;
    }
    // What is wiped out at a stroke can still be found among the recent inputs.
    if (removed > Math.max(1, lengthBefore / 2)) app.recent.seal();
    const { cases = [] } = app.workspace.summary.value ?? {};
    const touched = cases.findIndex(({ end }) => start <= end);
    // What was said of a grid's marks does not outlast the whole text.
    app.input.edit(
      text.trim().length > 1 ? { text } : { text, grid: undefined },
      touched < 0 ? cases.length : touched,
    );
  }
}

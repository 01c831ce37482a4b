// What the editor of judge input needs of a text box. Places are offsets into the text.
import type { Span } from '../../../lib/engine';

export interface Markings {
  /** The case being watched, where there are several. */
  watched?: Span | undefined;
  fault?: number | undefined;
}

export interface Box {
  hasFocus(): boolean;
  /** Text from the model, which need not go back to it. `Typing` still holds the text before. */
  show(text: string): void;
  /** Replaces the selection, as a paste would. */
  insert(text: string): void;
  mark(markings: Markings): void;
  word(words: { title: string; placeholder: string }): void;
  /** Scrolls the box, and leaves the page alone. */
  reveal(offset: number): void;
  /** Puts the cursor there, in view, or selects from there to `end`. */
  goTo(offset: number, end?: number): void;
  remove(): void;
}

// The input on show, and where it can be found again.
import type { GridSettings } from '../../lib/engine/grid';

/** Input, with the puzzle to read it as: an id, or the empty string to detect it. */
export interface Document {
  text: string;
  puzzle: string;
  /** The problem to detect, should the text fit several. */
  leaning?: string;
  /** What the viewer has said of it, should it be read as a grid. */
  grid?: GridSettings;
  /** Whether it is tests just as they were made. */
  isMade?: boolean;
}

/** An example, one of the recent inputs, or what the fragment of an address names. */
export interface Place {
  kind: 'example' | 'entry' | 'address';
  id: string;
}

export const blank: Document = { text: '', puzzle: '' };

/** The editor knows one kind of line break, and offsets must mean the same there and here. */
export const withLineFeeds = (document: Document): Document =>
  document.text.includes('\r')
    ? { ...document, text: document.text.replace(/\r\n?/g, '\n') }
    : document;

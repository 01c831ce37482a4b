// Takes stretches out of a text without moving the rest, so that offsets still hold.
import type { Span } from '../engine';

// There may be millions of stretches, and a piece takes more memory than its characters.
const piecesPerJoin = 4096;

/** The text with the spans, which come in order, turned to spaces. */
export function blanked(text: string, spans: Iterable<Span>): string {
  let done = '';
  let pieces: string[] = [];
  let at = 0;
  for (const { begin, end } of spans) {
    pieces.push(text.slice(at, begin), ' '.repeat(end - begin));
    at = end;
    if (pieces.length < piecesPerJoin) continue;
    done += pieces.join('');
    pieces = [];
  }
  return done + pieces.join('') + text.slice(at);
}

export function* spansOf(text: string, pattern: RegExp): Generator<Span> {
  for (const { 0: found, index } of text.matchAll(pattern)) {
    yield { begin: index, end: index + found.length };
  }
}

/** The runs of one value in an array that has a value for each character. */
export function* runsOf(values: Uint8Array, value: number): Generator<Span> {
  for (let begin = values.indexOf(value); begin >= 0;) {
    let end = begin;
    while (values[end] === value) end++;
    yield { begin, end };
    begin = values.indexOf(value, end);
  }
}

export interface Position {
  offset: number;
  /** Both count from 1, the column in characters. */
  line: number;
  column: number;
  /** The neighbourhood on that line, cut short where the line is long. */
  before: string;
  after: string;
}

const excerptLength = 60;

function countCharacters(text: string): number {
  const astral = /[\u{10000}-\u{10ffff}]/gu;
  let count = text.length;
  while (astral.test(text)) count--;
  return count;
}

export function positionAt(text: string, offset: number): Position {
  const lineBreak = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  while (lineBreak.test(text) && lineBreak.lastIndex <= offset) {
    line++;
    lineStart = lineBreak.lastIndex;
  }
  const before = text.slice(lineStart, offset);
  return {
    offset,
    line,
    column: countCharacters(before) + 1,
    before: before.slice(-excerptLength),
    after: text.slice(offset, offset + excerptLength).replace(/[\r\n].*/s, ''),
  };
}

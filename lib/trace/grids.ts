// The boards in the input of a problem that is not known. Their marks are kept as they are written.
import type { Scene } from '../engine';
import { oneLevel } from '../levels';

const mostBoards = 50;

/** A list of rows, as LeetCode has it, becomes lines. */
const asLines = (text: string): string =>
  text.replace(/\[\s*\[[^]*?\]\s*\]|\[\s*"[^\]]*\]/g, (list) => {
    const rows = list.split(/^\[\s*\[/.test(list) ? /\]\s*,/ : ',');
    return `\n\n${rows.map((row) => row.replace(/[[\]",\s]+/g, ' ')).join('\n')}\n\n`;
  });

/** Runs of lines that have as many marks, side by side or with spaces between. */
function blocksIn(text: string): string[][][] {
  const blocks: string[][][] = [];
  let shape = '';
  for (const line of asLines(text).split('\n')) {
    const words = line.trim().split(/\s+/);
    const marks = words.length > 1 ? words : line.trim().split('');
    const own = `${String(words.length)} ${String(marks.length)}`;
    if (own === shape) blocks.at(-1)?.push(marks);
    else blocks.push([marks]);
    shape = own;
  }
  return blocks;
}

/** A line of sizes may be as wide as the board under it. */
const withoutSizes = (rows: string[][]): string[][] =>
  rows.length > 2 &&
  rows[0]?.includes(String(rows.length - 1)) &&
  rows[0].includes(String(rows[0].length))
    ? rows.slice(1)
    : rows;

// Pairs of numbers are more likely sizes, cells or links.
const isBoard = ([first = [], ...rest]: string[][]): boolean =>
  rest.length > 0 && first.length > (/^-?\d+$/.test(first[0] ?? '') ? 2 : 1);

export const boardsIn = (text: string): Scene[] =>
  blocksIn(text)
    .filter(isBoard)
    .slice(0, mostBoards)
    .map(withoutSizes)
    .map((rows) => ({
      rows: rows.length,
      cols: rows[0]?.length ?? 0,
      scenery: rows
        .flat()
        .map((mark) => (mark.length > 1 ? '…' : mark))
        .join(''),
      pieces: [],
      levels: oneLevel,
      labels: '',
      values: [],
    }));

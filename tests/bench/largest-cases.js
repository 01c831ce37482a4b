// The most work that each judge's limits allow, for the problems that have a yardstick to race.
import { square, text, walks, winding } from './making.js';

/** From the top left cell. Any route of that many steps is right if it replays. */
function labyrinth(markAt, end, steps) {
  const rows = square(1000, markAt, [
    [0, 0, 'A'],
    [...end, 'B'],
  ]);
  return { input: text('1000 1000', rows), expected: walks(rows, [0, 0], end, steps) };
}

/** Holes cut the goal off, so the block takes every pose on every cell that it can. */
function bloxorz() {
  const isBorder = (line) => line === 0 || line === 499;
  const rows = square(500, (row, col) => (isBorder(row) || isBorder(col) ? '#' : '.'), [
    [1, 1, 'X'],
    [498, 498, 'O'],
    [497, 498, '#'],
    [498, 497, '#'],
  ]);
  return { input: text('500 500', rows, '0 0'), expected: 'Impossible' };
}

/** The keys lie apart, so that any set of them can be held, and the exit is walled in. */
function escape() {
  const keys = [...'abcdefghij'].map((key, at) => [at < 5 ? 6 : 13, 2 + 4 * (at % 5), key]);
  const rows = square(20, () => '.', [
    ...keys,
    [0, 0, '@'],
    [19, 19, '^'],
    [18, 19, '*'],
    [19, 18, '*'],
  ]);
  return { input: text('20 20 1000000', rows), expected: '-1' };
}

/** The longest snake, and two stones that shut the exit. */
function holedox() {
  const body = Array.from({ length: 8 }, (_, segment) => `20 ${13 + segment}`);
  return { input: text('20 20 8', body, '2', '1 2', '2 1', '0 0 0'), expected: 'Case 1: -1' };
}

export const largestCases = {
  'labyrinth/open': labyrinth(() => '.', [999, 999], 2 * 999),
  // 500 rows of 999 steps, 2 steps between rows, and 1 more into the last wall's gap.
  'labyrinth/winding': labyrinth(winding, [999, 0], 500 * 999 + 499 * 2 + 1),
  'bloxorz/open': bloxorz(),
  'escape/ten-keys': escape(),
  'holedox/shut-in': holedox(),
  'eight/unsolvable': { input: text('2 1 3 4 5 6 7 8 x'), expected: 'unsolvable', states: 181_440 },
};

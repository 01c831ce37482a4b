// Mistakes that a solution to any puzzle can have.
import { allOf, number } from './format';

export const slips = {
  'needs-a-move': 'The goal is looked for only after a move, so a start on it is missed',
  'links-counted': 'Links are counted instead of nodes',
  'weights-ignored': 'Plain breadth-first search is used, though moves have weights',
  'settled-when-pushed': 'A state is settled when it is pushed, not when it is popped',
  'first-line-lost': 'The first row and column are out of bounds',
  'last-line-lost': 'The last row and column are out of bounds',
  'last-row-lost': 'The last row is out of bounds',
  'last-column-lost': 'The last column is out of bounds',
  'line-before-first': 'The bounds test lets in a row and a column before the first',
  'line-after-last': 'The bounds test lets in a row and a column after the last',
  'row-after-last': 'The bounds test lets in a row after the last',
  'column-after-last': 'The bounds test lets in a column after the last',
  'line-all-round': 'The bounds test lets in a row or a column on every side',
};

/** The fields of keys, as things that can be left out. */
export const omitted = {
  cell: 'the cell',
};

export const mistakes = {
  none: 'No mistake',
  'no-visited': 'There is no visited set',
  'late-marking': 'States are marked when popped, not when pushed',
  overshoot: 'A* uses an estimate that can overshoot',
  shortKey: (parts: string[]) =>
    parts.length > 0
      ? `The visited set leaves out ${allOf(parts)}`
      : 'The visited set leaves nothing out',
  allBut: (kept: number, field: string) => `all but the first ${number(kept)} of ${field}`,
  trustedHash: (modulus: number) =>
    `A hash modulo ${number(modulus)} is trusted without comparing states`,
};

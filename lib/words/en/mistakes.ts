// Mistakes in solutions, and verdicts on their output. The page and the command both say these.
import { allOf, count, number } from './format';

/** Each puzzle's slips, by the names that C++ gives them. */
export const slips = {
  'only-floor': 'Only “.” can be entered, so B never is',
  'sides-swapped': 'n and m are swapped in the bounds test',
  'first-line-lost': 'The first row and column are out of bounds',
  'last-line-lost': 'The last row and column are out of bounds',
  'last-row-lost': 'The last row is out of bounds',
  'last-column-lost': 'The last column is out of bounds',
  'line-before-first': 'The bounds test lets in a row and a column before the first',
  'line-after-last': 'The bounds test lets in a row and a column after the last',
  'row-after-last': 'The bounds test lets in a row after the last',
  'column-after-last': 'The bounds test lets in a column after the last',
  'stands-on-fragile': 'The block may stand on a fragile cell',
  'fragile-is-hole': 'The block may not lie on a fragile cell',
  'one-end-checked': 'Only one end of the block is tested for a hole',
  'any-pose-wins': "Only the block's top left cell is compared with the goal, in any pose",
  'either-end-wins': 'The search stops when the block lies on the goal',
  'limit-allowed': 'Exactly t steps are allowed',
  'key-toggled': 'A key is taken with XOR, so a second visit drops it',
  'start-blocks': 'The start cannot be entered again',
  'doors-ignored': 'Doors open without their keys',
  'tail-blocks': "The tail's cell blocks",
  'tail-leaves': "The tail's cell is free",
  'body-ignored': 'The body is ignored',
  'falls-on-exit': 'A crate may fall on the exit',
  'falls-on-fallen': 'A crate may fall on fallen crates',
  'old-cell-stays': "A toppled crate's old cell stays walkable",
  'rows-wrap': 'The blank wraps from the end of a row to the next',
  'blank-anywhere': 'The goal ignores where the blank is',
  'blank-counted': 'The blank is counted in the inversions',
};

/** The fields of keys, as things that can be left out. */
export const omitted = {
  cell: 'the cell',
  standing: 'the standing crates',
  fallen: 'the fallen crates',
  links: "the body's links",
  pose: 'the pose',
  keys: 'the keys held',
  tiles: 'the tiles',
};

export const mistakes = {
  none: 'No mistake',
  'no-visited': 'There is no visited set',
  'late-marking': 'States are marked when popped, not when pushed',
  shortKey: (parts: string[]) =>
    parts.length > 0 ? `The visited set leaves out ${allOf(parts)}` : 'The key is whole',
  allBut: (kept: number, field: string) => `all but the first ${number(kept)} of ${field}`,
  trustedHash: (modulus: number) =>
    `A hash modulo ${number(modulus)} is trusted without comparing states`,
};

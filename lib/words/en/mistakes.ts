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

/** What is wrong with a case's output, or with the output as a whole. */
export const verdicts = {
  missing: () => 'nothing was printed for it',
  'too-many': (given: string, right: string) =>
    `${count(given, 'step')}, but ${number(right)} will do`,
  'too-few': (given: string, right: string) =>
    `${count(given, 'step')}, but it takes ${number(right)}`,
  'way-missed': () => 'it says that there is no way, but there is',
  'way-invented': () =>
    'it gives a number of steps, but the goal cannot be reached, or not in time',
  unreadable: () => 'this is not an answer to this puzzle',
  'not-a-count': () => 'a number of steps cannot be negative or a fraction',
  'route-illegal': (move: string, letter: string) =>
    `move ${number(move)} of the route (${letter}) is not allowed`,
  'route-missing': () => 'the judge wants the route too',
  'route-miscounted': (given: string, right: string) =>
    `the count says ${number(given)}, but the route has ${count(right, 'move')}`,
  'route-misses': () => 'the route does not end at the goal',
  'route-backwards': () => 'the route is printed backwards',
  'route-mirrored': () => 'each letter of the route names the opposite direction',
  'route-from-goal': () => 'the route leads from the goal to the start',
  'full-stop-missing': () => 'the full stop at its end is missing',
  'full-stop-extra': () => 'this judge has no full stop at the end',
  spacing: () => 'its spaces differ',
  capitals: () => 'its capital letters differ',
  'case-number': (given: string, right: string) => `it is numbered ${given}, not ${right}`,
  wording: () => 'the judge words it differently',
  'cases-missing': (missing: string, all: string) =>
    `${number(missing)} of ${count(all, 'case')} got no answer`,
  'extra-lines': (lines: string) =>
    `the output has ${count(lines, 'line')} too many: debugging output, or an answer to the terminator?`,
  'blank-lines': (lines: string) =>
    `the output has ${count(lines, 'blank line')}, which some judges call a presentation error`,
  'run-together': () => 'line breaks are missing, which some judges call a presentation error',
  detour: (caseNumber: string, given: string, shortest: string) =>
    `the route for case ${number(caseNumber)} is legal but not shortest: ${count(given, 'move')}, where ${number(shortest)} will do. This judge accepts it`,
};

export const diagnosis = {
  leads: 'These known mistakes give the very same answers. Take them as a lead, not a proof:',
  none: 'No known mistake gives these answers.',
  trends: {
    oneTooHigh:
      'Where there is a way, every count is one too high, which suggests that the counting is off, not the search: does the start count as a step, or are cells counted instead of moves?',
    oneTooLow:
      'Where there is a way, every count is one too low, which suggests that the counting is off, not the search: is the move onto the goal counted?',
    offset:
      'Where there is a way, every count is off by the same amount, which suggests that the counting is off: look at the value that it starts from, and at what is printed.',
    pastByte:
      'The wrong counts are what is left of the right ones in 8 bits. Are the steps kept in a char, which ends at 127 or 255?',
    pastShort:
      'The wrong counts are what is left of the right ones in 16 bits. Are the steps kept in a short, which ends at 32,767 or 65,535?',
    scant: 'So few wrong answers show no pattern. More cases may.',
    loses:
      'Every wrong answer is too long or finds no way, which suggests that states are lost: the visited set merges different ones, is not cleared between cases, or a legal move is refused.',
    gains:
      'Every wrong answer is too short or finds a way where there is none, which suggests an illegal move, or a count that is off.',
  },
};

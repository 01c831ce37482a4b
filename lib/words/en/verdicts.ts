// Verdicts on a program's output. The page and the command both say these.
import { count, number } from './format';

const amount = (given: string, unit: string): string =>
  unit ? count(given, unit) : `it says ${number(given)}`;

/** What is wrong with a case's output, or with the output as a whole. */
export const verdicts = {
  missing: () => 'nothing was printed for it',
  'too-many': (given: string, right: string, unit = 'step') =>
    `${amount(given, unit)}, but ${number(right)} will do`,
  'too-few': (given: string, right: string, unit = 'step') =>
    `${amount(given, unit)}, but it takes ${number(right)}`,
  'way-missed': () => 'it says that there is no way, but there is',
  'way-unprinted': () => 'nothing was printed, but there is a way',
  'way-invented': () => 'it gives a way, but the rules allow none',
  unreadable: () => 'this is not an answer to this puzzle',
  'not-a-count': () => 'a number of steps cannot be negative or a fraction',
  'route-illegal': (move: string, letter: string) =>
    `move ${number(move)} of the route (${letter}) is not allowed`,
  'route-missing': () => 'the judge wants the route too',
  'route-miscounted': (given: string, right: string) =>
    `the count says ${number(given)}, but the route has ${count(right, 'move')}`,
  'answer-differs': (right: string) => `the answer is ${right}`,
  'list-miscounted': (given: string, listed: string) =>
    `the count says ${number(given)}, but the list under it has ${number(listed)}`,
  'route-dearer': (cost: string, least: string) =>
    `the route costs ${number(cost)}, but ${number(least)} will do`,
  'route-too-long': (moves: string, most: string) =>
    `the route has ${count(moves, 'move')}, but the judge takes no more than the board has cells, ${number(most)}`,
  'route-not-first': () =>
    'the route is a shortest one, but the judge wants the first of those in dictionary order',
  'route-misses': () => 'the route does not end at the goal',
  'route-backwards': () => 'the route is printed backwards',
  'route-mirrored': () => 'each letter of the route names the opposite direction',
  'route-from-goal': () => 'the route leads from the goal to the start',
  'route-begins-elsewhere': () => 'the route does not begin at the start',
  'start-missing': () => 'the start is missing from the route',
  'goal-missing': () => 'the goal is missing from the route',
  'cells-transposed': () =>
    'the route is illegal, but would be legal with rows and columns swapped',
  'cells-shifted': () => 'the route seems to count from 1, but this judge counts from 0',
  'cell-illegal': (line: string, cell: string) =>
    `line ${number(line)} of the route, ${cell}, cannot be reached in one move from the line before`,
  'table-size': (given: string, right: string) =>
    `the table has ${count(given, 'number')}, but the board has ${count(right, 'cell')}`,
  'table-rows': (given: string, right: string) =>
    `the table has ${count(given, 'row')}, but the board has ${number(right)}`,
  'table-differs': (row: string, col: string, given: string, right: string) =>
    `row ${number(row)}, column ${number(col)} says ${given}, but it should be ${right}`,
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
      'Every wrong answer is too long or finds no way, which suggests that states are lost or taken out of order: the visited set merges different ones or is stale, a legal move is refused, or a stack stands where the queue should.',
    gains:
      'Every wrong answer is too short or finds a way where there is none, which suggests an illegal move, or a count that is off.',
  },
};

/** What the manner of a failure suggests. */
export const hints = {
  unsteady:
    'The same input does not always fail. Look for memory that is read before it is set, or read out of bounds.',
  onlyTogether: 'Each of these cases passes alone. Only together do they fail.',
  keepsData:
    'Is something left over from one case to the next, such as the visited set, the queue, the board or input that was not read?',
  oneCaseOnly: 'The input holds several cases. Does the program read them all?',
  ignoresInput:
    'The program does not seem to read its standard input, which is where the cases are.',
  leftover:
    'Is a freopen or a system("pause") left in the program? It must read standard input, print to standard output and end by itself.',
  endOfInput: 'Does the loop that reads the cases stop where the input ends?',
};

import { expect, test } from 'vitest';
import { checkOutput, isAccepted } from '../../../lib/check/check';
import { word } from '../../../catalogue';
import { verdicts as sentences } from '../../../lib/words/en/verdicts';
import { read } from '../../support/engine';
import { deadEnd, oneBridge, snakeSample } from '../../support/inputs';
import { checked } from './checked';

const holedox = '1 3 2\n1 2\n1 3\n0\n';
/** Right and down, in either order. */
const labyrinth = '2 3\nA.#\n.B.\n';
/** Right, right, down. */
const corridor = '2 3\nA..\n##B\n';
const eight = '1 2 3 4 5 6 7 x 8\n';

/** Each case's grade and cause, then the notes. Wording them proves that the catalogue can. */
function summary(text, printed) {
  const { verdicts, notes } = checked(text, printed).check;
  const named = (message) =>
    word(sentences, message) && [message.code, ...message.values].join(' ');
  const cases = verdicts.map(({ grade, cause }) => (cause ? `${grade}: ${named(cause)}` : grade));
  return [...cases, ...notes.map(named)].join(', ');
}

test('an empty line holds the place of a case on which the program crashed', () => {
  expect(summary(snakeSample, '\n6\n7\n')).toBe(
    'missing: missing, right, wrong: way-invented, cases-missing 1 3',
  );
});

test.each([
  [oneBridge, '3', 'right'],
  [oneBridge, '5\n', 'wrong: too-many 5 3'],
  [oneBridge, '2\n', 'wrong: too-few 2 3'],
  [oneBridge, 'Impossible.\n', 'wrong: way-missed'],
  [oneBridge, 'steps: 3\n', 'form: wording'],
  [oneBridge, 'The answer is 3.\n', 'form: wording'],
  [oneBridge, '答案：3步\n', 'form: wording'],
  [oneBridge, '3.0\n', 'form: wording'],
  [oneBridge, '3.5\n', 'wrong: not-a-count'],
  [oneBridge, '-3\n', 'wrong: not-a-count'],
  ...['3 4', '3e1', '3x', 'x3', '3,000', '3-1', 'no 3', 'not 3', 'exit code 3', '9'.repeat(30)].map(
    (printed) => [oneBridge, printed, 'wrong: unreadable'],
  ),
  [deadEnd, 'No solution!\n', 'form: wording'],
  [deadEnd, 'Imposible.\n', 'form: wording'],
  [deadEnd, '-2\n', 'wrong: not-a-count'],
  [deadEnd, '-1.5\n', 'wrong: not-a-count'],
  ...['-1 5', 'yes -1', 'not impossible', 'No such file or directory'].map((printed) => [
    deadEnd,
    printed,
    'wrong: unreadable',
  ]),
  [holedox, 'Case 1: 1.5\n', 'wrong: not-a-count'],
  [holedox, 'Case #1: 1\n', 'form: wording'],
  [deadEnd, '2\n', 'wrong: way-invented'],
  [deadEnd, 'Impossible\n', 'form: full-stop-missing'],
  [deadEnd, 'impossible.\n', 'form: capitals'],
  [deadEnd, '-1\n', 'form: wording'],
  [deadEnd, 'Segmentation fault\n', 'wrong: unreadable'],
  ['3 4\n####\n#XO#\n####\n0 0\n', 'Impossible.\n', 'form: full-stop-extra'],
  [holedox, 'Case 1: 1\n', 'right'],
  [holedox, 'Case 1:1\n', 'form: spacing'],
  [holedox, 'Case 0: 1\n', 'form: case-number 0 1'],
  [holedox, 'Case 1: -1\n', 'wrong: way-missed'],
])('an answer to %j of %j is %s', (text, printed, expected) => {
  expect(summary(text, printed)).toBe(expected);
});

test.each([
  [labyrinth, 'YES\n2\nRD\n', 'right'],
  [labyrinth, 'YES\n2\nDR\n', 'right'],
  [labyrinth, 'YES\n3\nDR\n', 'wrong: route-miscounted 3 2'],
  [labyrinth, 'YES\n4\nDUDR\n', 'wrong: too-many 4 2'],
  [labyrinth, 'YES\n2\nRR\n', 'wrong: route-illegal 2 R'],
  [labyrinth, 'YES\n2\nRL\n', 'wrong: route-misses'],
  [labyrinth, 'YES\n2.5\nDR\n', 'wrong: not-a-count'],
  [labyrinth, 'YES\n-1\nDR\n', 'wrong: unreadable'],
  [labyrinth, 'YES\n2\nDR?\n', 'wrong: unreadable'],
  [labyrinth, 'Yes\n2\nDR\n', 'form: capitals'],
  [labyrinth, 'YES\n2\n', 'wrong: route-missing'],
  [labyrinth, 'NO\n', 'wrong: way-missed'],
  [corridor, 'YES\n3\nDRR\n', 'wrong: route-backwards'],
  [corridor, 'YES\n3\nLLU\n', 'wrong: route-mirrored'],
  [corridor, 'YES\n3\nULL\n', 'wrong: route-from-goal'],
  [eight, 'r\n', 'right'],
  [eight, 'udr\n', 'right: too-many 3 1, detour 1 3 1'],
  [eight, 'R\n', 'form: capitals'],
  [eight, 'd\n', 'wrong: route-illegal 1 d'],
  [eight, 'unsolvable\n', 'wrong: way-missed'],
  ['1 2 3 4 5 6 7 8 x\n', '\n', 'right'],
])('a route is replayed: for %j, %j is %s', (text, printed, expected) => {
  expect(summary(text, printed)).toBe(expected);
});

test.each([
  ['4 \r\n6\t\r\n-1\r\n\r\n', 'right, right, right', true],
  ['4\n\n6\n-1\n', 'right, right, right, blank-lines 1', true],
  ['4 6 -1', 'right, right, right, run-together', true],
  ['4\n-1\n', 'right, missing: missing, right, cases-missing 1 3', false],
  ['', 'missing: missing, missing: missing, missing: missing, cases-missing 3 3', false],
  ['4\n6\n-1\n-1\n', 'right, right, right, extra-lines 1', false],
  ['4\n7\n-1\n', 'right, wrong: too-many 7 6, right', false],
])('the output %j is cut into cases: %s', (printed, expected, accepted) => {
  expect(summary(snakeSample, printed)).toBe(expected);
  expect(isAccepted(checked(snakeSample, printed).check)).toBe(accepted);
});

test('an answer of one line where three are due does not shift the next case', () => {
  expect(summary(labyrinth + corridor, 'NO\nYES\n3\nRRD\n')).toBe('wrong: way-missed, right');
});

test('each run of cases is numbered from 1', () => {
  const runs = [0, 1].map((firstCase) => ({ firstCase, routes: ['L'], text: 'Case 1: 1' }));
  expect(checkOutput(read(holedox + holedox), runs).verdicts).toMatchObject([
    { index: 0, caseNumber: 1, grade: 'right' },
    { index: 1, caseNumber: 1, grade: 'right' },
  ]);
});

// Output that is a route's cells, a table, a count of cells or a sentence.
import { expect, test } from 'vitest';
import { checkOutput, isAccepted } from '../../../lib/check/check';
import { read, solveAll } from '../../support/engine';

function check(puzzle, text, output, options) {
  const input = read(text, puzzle, options);
  const routes = solveAll(input).map(({ moves }) => moves);
  return checkOutput(input, [{ firstCase: 0, routes, text: output }]);
}

const told = ({ verdicts }) =>
  verdicts.map(({ grade, cause }) =>
    [grade, cause?.code, ...(cause?.values ?? [])].join(' ').trim(),
  );

const ring = '3\n0 0 0\n0 1 0\n0 0 0\n';
const hook = '3\n0 0 0\n1 0 0\n1 1 0\n';

test.each([
  [ring, '0 0/0 1/0 2/1 2/2 2', 'right'],
  [ring, '0 0/1 0/2 0/2 1/2 2', 'right'],
  [ring, '0 0 1 0 2 0 2 1 2 2', 'right'],
  [ring, '(0,0)/(1,0)/(2,0)/(2,1)/(2,2)', 'form wording'],
  [ring, '0 0/0 1/0 0/1 0/2 0/2 1/2 2', 'wrong too-many 6 4'],
  [ring, '0 0/0 1/1 1/1 2/2 2', 'wrong cell-illegal 3 1 1'],
  [ring, '0 0/0 2/1 2/2 2', 'wrong cell-illegal 2 0 2'],
  [ring, '0 0/0 1/0 2', 'wrong route-misses'],
  [ring, '0 0/0 1/0 2/1 2', 'wrong goal-missing'],
  [ring, '0 1/0 2/1 2/2 2', 'wrong start-missing'],
  [ring, '2 2/1 2/0 2/0 1/0 0', 'wrong route-backwards'],
  [ring, '1 1/1 2/1 3/2 3/3 3', 'wrong cells-shifted'],
  [ring, '1 2/2 2', 'wrong route-begins-elsewhere'],
  [ring, '4', 'wrong route-missing'],
  [ring, '', 'wrong way-unprinted'],
  [hook, '0 0/1 0/2 0/2 1/2 2', 'wrong cells-transposed'],
])('cells: %j with %s is %s', (text, output, verdict) => {
  expect(told(check('acwing-1076', text, output.replaceAll('/', '\n')))).toEqual([verdict]);
});

test('a route that is too long does not spoil the next case', () => {
  const output = '0 0\n0 1\n0 0\n0 1\n1 1\n0 0\n1 0\n1 1\n';
  expect(told(check('acwing-1076', '2\n0 0\n0 0\n'.repeat(2), output))).toEqual([
    'wrong too-many 4 2',
    'right',
  ]);
});

test.each([
  ['0    3    2    \n3    -1   1    \n2    1    4    \n', 'right'],
  ['0 3 2\r\n3 -1 1\r\n2 1 4', 'right'],
  ['0\t3\t2\n3\t-1\t1\n2\t1\t4', 'right'],
  ['0 3 2\n3 0 1\n2 1 4', 'wrong table-differs 2 2 0 -1'],
  ['0 3 2\n3 -1 1', 'wrong table-size 6 9'],
  ['Segmentation fault', 'wrong unreadable'],
])('a table: %j is %s', (output, verdict) => {
  expect(told(check('luogu-p1443', '3 3 1 1', output))).toEqual([verdict]);
});

test('a grid with no goal is checked as a table', () => {
  expect(told(check('grid', 'S#\n..', '0 -1\n1 3', { grid: { goals: [] } }))).toEqual([
    'wrong table-differs 2 2 3 2',
  ]);
});

test('a count of cells is called so', () => {
  expect(told(check('ybt-1252', '1 3\n...', '2'))).toEqual(['wrong too-few 2 3 cell']);
});

test.each([
  ['Escaped in 1 minute(s).', 'right'],
  ['Escaped in 1 minute(s)', 'form full-stop-missing'],
  ['Escaped in 1 minute.', 'form wording'],
  ['Escaped in 2 minute(s).', 'wrong too-many 2 1'],
  ['Trapped!', 'wrong way-missed'],
  ['Error in 1 thread', 'wrong unreadable'],
])('a sentence: %s is %s', (output, verdict) => {
  expect(told(check('poj-2251', '2 1 1\nS\n\nE\n', output))).toEqual([verdict]);
});

test('a way that is not there is wrong, even where the statement counts on one', () => {
  expect(told(check('ybt-1254', '1 3\nS#T', '2'))).toEqual(['wrong way-invented']);
});

test.each([
  ['-1/0 0/0 1/1 1', '2\n0 1\n1 0\n2\n0 0\n0 0\n', ['right', 'right']],
  ['1 1/0 1/0 0/1 1/0 1/0 0', '2\n0 0\n1 0\n'.repeat(2), Array(2).fill('wrong route-backwards')],
])('%s is cut into its cases', (output, text, verdicts) => {
  expect(told(check('acwing-1076', text, output.replaceAll('/', '\n')))).toEqual(verdicts);
});

test.each(['', '-1', '0', 'No way'])(
  'where the statement is silent on no way, %j passes',
  (output) => {
    expect(isAccepted(check('ybt-1254', '1 3\nS#T', output))).toBe(true);
    expect(isAccepted(check('ybt-1254', '1 3\nS.T', output))).toBe(false);
  },
);

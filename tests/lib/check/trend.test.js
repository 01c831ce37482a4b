import { expect, test } from 'vitest';
import { trendOf } from '../../../lib/check/trend';
import { oneStep, snakeSample, twoRows } from '../../support/inputs';
import { checked } from './checked';

function trend(text, answers) {
  const { input, check } = checked(text, answers.replaceAll(' ', '\n'));
  return trendOf(check.verdicts, input.summary.kind.judge);
}

test.each([
  ['5 7 -1 5 2', 'oneTooHigh'],
  ['5 7 0 5 2', 'oneTooHigh'],
  ['3 5 -1 3 0', 'oneTooLow'],
  ['6 8 -1 6 3', 'offset'],
  ['6 8 -1 6 1', 'loses'],
  ['-1 -1 -1 6 1', 'loses'],
  ['-1 -1 -1 6 3', 'loses'],
  ['5 7 -1 5 -1', 'loses'],
  ['2 2 9 4 1', 'gains'],
  ['5 7 -1 5 1', undefined],
  ['2 8 -1 6 1', undefined],
  ['4 8 -1 4 1', 'scant'],
  ['6 8 -1 4 1', 'scant'],
])('for 4 6 -1 4 1, the trend of %s is %s', (answers, expected) => {
  expect(trend(snakeSample + twoRows + oneStep, answers)).toBe(expected);
});

test('one case shows no trend', () => {
  expect(trend(twoRows, '5')).toBe('scant');
});

test('detours that are rightly counted are no offset', () => {
  const detour = 'YES 4 RLRR';
  expect(trend('1 3\nA.B\n'.repeat(3), `${detour} ${detour} ${detour}`)).toBe('loses');
});

test.each([
  [300, 44, 'pastByte'],
  [200, -56, 'pastByte'],
  [40_000, -25_536, 'pastShort'],
  [70_000, 4464, 'pastShort'],
  [300, 45, 'scant'],
])('%i printed as %i is %s', (steps, printed, expected) => {
  const verdicts = [{ grade: 'wrong', given: `Case 1: ${printed}`, expected: `Case 1: ${steps}` }];
  expect(trendOf(verdicts, {})).toBe(expected);
  const counterexample = { grade: 'right', given: '99999', expected: '99999' };
  expect(trendOf([...verdicts, counterexample], {})).toBe('scant');
});

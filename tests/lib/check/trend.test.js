import { expect, test } from 'vitest';
import { trendOf } from '../../../lib/check/trend';
import { oneStep, snakeSample, twoRows } from '../../support/inputs';
import { checked } from './checked';

const trend = (text, answers) =>
  trendOf(checked(text, answers.replaceAll(' ', '\n')).check.verdicts);

test.each([
  ['5 7 -1 5 2', 'oneTooHigh'],
  ['5 7 0 5 2', 'oneTooHigh'],
  ['3 5 -1 3 0', 'oneTooLow'],
  ['6 8 -1 6 3', 'offset'],
  ['6 8 -1 6 1', 'loses'],
  ['-1 -1 -1 6 1', 'loses'],
  ['-1 -1 -1 6 3', 'loses'],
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

test('a right count above a route tells against an offset', () => {
  const corridor = '1 3\nA.B\n';
  const detour = 'YES 4 RLRR';
  expect(trend(corridor.repeat(2), `${detour} ${detour}`)).toBe('offset');
  expect(trend(corridor.repeat(3), `${detour} ${detour} YES 2 RR`)).toBe('scant');
});

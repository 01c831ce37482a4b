import { expect, test } from 'vitest';
import { compareExpected } from '../../lib/compare';

const right = (given) => ({ matches: true, given });
const wrong = (given) => ({ matches: false, given });

test.each([
  ['spacing is ignored', ' 4  -1\r\n', [right('4'), right('-1')]],
  ['one wrong case leaves the next right', '5\n-1', [wrong('5'), right('-1')]],
  ['output may end too soon', '4', [right('4'), wrong(undefined)]],
  ['extra output counts against the last case', '4 -1 7', [right('4'), wrong('-1 7')]],
])('%s', (_, expected, verdicts) => {
  expect(compareExpected(expected, ['4', '-1'])).toMatchObject(verdicts);
});

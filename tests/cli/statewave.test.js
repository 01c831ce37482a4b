import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { statewave } from './command';

test.each([
  [['--help'], /solve[^]*generate[^]*stress[^]*serve[^]*Exit status.*1 stress/],
  [['solve', '--help'], /--puzzle[^]*--memory[^]*--json/],
  [['--version'], version],
])('%j prints and succeeds', async (args, printed) => {
  const { exitCode, stdout } = await statewave(args);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(printed);
});

test.each([
  [[], 'Usage'],
  [['slove'], 'solve'],
  [['solve', '--fast'], '--fast'],
  [['solve', '--puzzle', 'chess'], 'warehouse'],
  [['solve', '--memory', '0'], 'whole number from 1'],
  [['solve', '--memory', '1.5'], 'whole number from 1'],
  [['generate'], '--puzzle'],
  [['stress', '--puzzle', 'snake'], 'COMMAND'],
  [['stress', '--puzzle', 'snake', '--time-limit', '0', 'x'], 'a time such as'],
  [['stress', '--puzzle', 'snake', '--runs', '0', 'x'], 'whole number from 1'],
  [['serve', '--port', '65536'], 'whole number from 0'],
])('%j is bad usage', async (args, hint) => {
  const { exitCode, stdout, stderr } = await statewave(args);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toContain(hint);
});

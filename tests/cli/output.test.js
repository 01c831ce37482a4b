// Standard output that fills up or loses its reader, and standard input that is not the command's.
import { once } from 'node:events';
import { existsSync, openSync, closeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { casePath, caseText, oneStep } from '../support/inputs';
import { scratchFolder, statewave } from './command';

const sample = casePath('snake/sample.in');

test
  .skipIf(!existsSync('/dev/full'))
  .each([['solve', sample], ['generate', '--puzzle', 'snake'], ['--help']])(
  '%s fails where its output cannot be written',
  async (...args) => {
    const stdout = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(stdout));
    const { exitCode, stderr } = await statewave(args, '', { stdout });
    expect([exitCode, stderr]).toEqual([
      2,
      '<stdout>: cannot be written (no space left on device)\n',
    ]);
  },
);

test.each([
  [['generate', '--help'], 0],
  [['generate', '--puzzle', 'snake'], 0],
  [['stress', '--puzzle', 'eight', '--out', 'failing.in', process.execPath, '-p', '"u"'], 1],
])('%j ends quietly with its own status when its reader has gone', async (args, status) => {
  const cwd = scratchFolder();
  const running = statewave(args, '', { cwd, buffer: { stdout: false } });
  running.stdout.destroy();
  expect(await running).toMatchObject({ exitCode: status, stderr: '' });
  expect(existsSync(join(cwd, 'failing.in'))).toBe(status === 1);
});

test('solve stops once nobody reads', async () => {
  // Were it to go on, the last case would reach the budget and say so.
  const input = oneStep.repeat(3) + caseText('warehouse/exhaust-6m.in');
  const running = statewave(['solve', '--memory', '1'], input, { buffer: { stdout: false } });
  await once(running.stdout.destroy(), 'close');
  expect(await running).toMatchObject({ exitCode: 0, stderr: '' });
});

test.each([
  ['solve', sample],
  ['generate', '--puzzle', 'snake'],
])('%s leaves standard input alone, which other programs may share', async (...args) => {
  const trap = `Object.defineProperty(process, 'stdin', { get() { process.exit(9); } })`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(trap)}` };
  expect((await statewave(args, '', { env })).exitCode).toBe(0);
});

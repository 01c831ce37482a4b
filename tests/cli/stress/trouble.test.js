// Commands that are missing, slow, crash, hang, flood or never read.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { read, solveAll } from '../../support/engine';
import { scratchFolder, statewave } from '../command';
import { script, solution, stress } from './stress';

const leftover = 'freopen or a system("pause")';

test('a right but slow solution is caught on a heavy case, and reported apart', async () => {
  const options = ['--runs', '4', '--time-limit', '4'];
  const { exitCode, stdout, saved } = await stress('snake', solution('snake', 'slow'), ...options);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^Time-out on a heavy case[^]*may be beyond the judge's own data/);
  expect(stdout).not.toContain(leftover);
  expect(solveAll(read(saved))[0].states).toBeGreaterThan(100_000);
});

test('so is a queue that is too short', async () => {
  const { stdout } = await stress('snake', solution('snake', 'short-queue'), '--runs', '4');
  expect(stdout).toMatch(/^Crash on a heavy case[^]*beyond the judge's[^]*queue overflow/);
});

test('a search with no visited set is suspected of that', async () => {
  const [node, ...rest] = solution('warehouse', 'no-visited');
  const { stdout } = await stress('warehouse', [node, '--max-old-space-size=16', ...rest]);
  expect(stdout).toMatch(/^Crash \(run[^]*- There is no visited set/);
});

test('a crash is reported with its status and standard error, which cannot steer the terminal', async () => {
  const crash = script(
    'console.log("\\x1b[2J"); console.error("\\x1b]0;oops"); process.exitCode = 7',
  );
  const { exitCode, stdout } = await stress('snake', crash);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^Crash.*\n.*status 7[^]*\ufffd\[2J[^]*\ufffd\]0;oops/);
  expect(stdout).not.toContain('\x1b');
});

test.each([
  ['hangs', 'setInterval(() => {}, 1000)', /^Time-out \(run 1.*\n.*after 0.2 s/, '200ms'],
  ['prints nothing', 'fs.readFileSync(0)', /^Missing output[^]*Your output:\n\(nothing\)/, '150'],
  ['never reads', 'console.log("999")', /does not seem to read its standard input/, '150'],
])('a program that %s gets the hint about leftovers', async (_, source, report, limit) => {
  const { exitCode, stdout } = await stress('snake', script(source), '--time-limit', limit);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(report);
  expect(stdout).toContain(leftover);
});

test('a program that reads its input is not said to ignore it', async () => {
  const { stdout } = await stress('snake', script('fs.readFileSync(0); console.log("999")'));
  expect(stdout).toMatch(/^Wrong answer/);
  expect(stdout).not.toContain('standard input');
});

test('a flood is stopped, and only its start is shown', async () => {
  const flood = 'const more = () => process.stdout.write("1\\n".repeat(1e5), more); more()';
  const { stdout } = await stress('snake', script(flood));
  expect(stdout).toMatch(/^Too much output[^]*more lines\)/);
  expect(stdout.length).toBeLessThan(2000);
});

test('one time-out alone is not reported', async () => {
  const [, right] = solution('snake');
  const slowOnce = script(`
    if (fs.existsSync(process.argv[1])) import(url.pathToFileURL(${JSON.stringify(right)}));
    else fs.writeFileSync(process.argv[1], ''), setInterval(() => {}, 1000);`);
  const command = [...slowOnce, join(scratchFolder(), 'ran')];
  const { exitCode } = await stress('snake', command, '--runs', '1', '--time-limit', '4');
  expect(exitCode).toBe(0);
});

test('options after the command are its own, even without --, and no shell reads them', async () => {
  const folder = scratchFolder();
  const echo = [...script('console.log(process.argv.slice(1).join())'), '--', '--seed', '$HOME;*'];
  const env = { TMPDIR: folder, TEMP: folder };
  const { stdout } = await statewave(
    ['stress', '--puzzle', 'eight', '--time-limit', '150', ...echo],
    '',
    { env },
  );
  expect(stdout).toContain('Your output:\n--seed,$HOME;*\n');
  const [, saved] = /statewave serve "?([^"\n]+)/.exec(stdout);
  expect([saved.startsWith(folder), existsSync(saved)]).toEqual([true, true]);
});

test.skipIf(process.platform === 'win32').each([
  ['./absent', './absent: no such command'],
  ['mine', 'write ./mine'],
  ['./mine.cpp', 'compile it'],
  ['python3 mine.py', 'without a shell'],
  ['./mine', './mine: cannot be run (no such file or directory)'],
])('%s is refused with its cause', async (command, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine'), '#!/no/such/interpreter\n', { mode: 0o755 });
  writeFileSync(join(cwd, 'mine.cpp'), '');
  const result = await statewave(['stress', '--puzzle', 'snake', command], '', { cwd });
  expect(result).toMatchObject({ exitCode: 2, stdout: '' });
  expect(result.stderr).toContain(cause);
});

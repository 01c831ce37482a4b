// Commands that are missing, slow, crash, hang, flood or never read.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, statewave } from '../command';
import { nodeFile, script, stress } from './stress';

const leftover = 'freopen or a system("pause")';

test('a right solution passes, and a wrong one has its input saved', async () => {
  const right = await stress('snake', nodeFile('solutions/main.js', 'snake'), '--runs', '3');
  expect(right).toMatchObject({ exitCode: 0, stderr: '', saved: undefined });
  expect(right.stdout).toMatch(/^No failure in 3 cases over 3 runs/);

  const wrong = nodeFile('solutions/main.js', 'snake', 'tail-blocks');
  const { exitCode, stdout, saved, out } = await stress('snake', wrong);
  expect(exitCode).toBe(1);
  expect(stdout).toContain(`Input:\n${saved}\n`);
  expect(stdout).toContain("- The tail's cell blocks");
  expect(stdout).toContain(`statewave serve ${out}\n`);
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

test('a missing temporary folder is no failure of the solution', async () => {
  const absent = join(scratchFolder(), 'absent');
  const env = { TMPDIR: absent, TEMP: absent, TMP: absent };
  const { exitCode, stderr } = await statewave(['stress', '--puzzle', 'snake', ...script('')], '', {
    env,
  });
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/^.*absent: no temporary folder can be made here.*\n$/);
});

test.each([
  ['.', 'cannot be written'],
  ['absent/failing.in', 'cannot be written'],
  ['', 'cannot be written'],
  ['mine.js', 'would write over your solution'],
])('--out %j is refused before any run', async (out, cause) => {
  const cwd = scratchFolder();
  const source = 'require("node:fs").writeFileSync("ran", "")';
  writeFileSync(join(cwd, 'mine.js'), source);
  const args = ['stress', '--puzzle', 'snake', '--out', out, process.execPath, 'mine.js'];
  const { exitCode, stderr } = await statewave(args, '', { cwd });
  expect([exitCode, existsSync(join(cwd, 'ran'))]).toEqual([2, false]);
  expect(stderr).toContain(cause);
  expect(readFileSync(join(cwd, 'mine.js'), 'utf8')).toBe(source);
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
  ['./mine.rs', 'compile it'],
  ['absent.cpp', 'absent.cpp: no such file'],
  ['python3 mine.py', 'without a shell'],
  ['./mine', './mine: cannot be run (no such file or directory)'],
])('%s is refused with its cause', async (command, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine'), '#!/no/such/interpreter\n', { mode: 0o755 });
  writeFileSync(join(cwd, 'mine.rs'), '');
  const result = await statewave(['stress', '--puzzle', 'snake', command], '', { cwd });
  expect(result).toMatchObject({ exitCode: 2, stdout: '' });
  expect(result.stderr).toContain(cause);
});

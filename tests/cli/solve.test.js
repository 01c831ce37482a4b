import { expect, test } from 'vitest';
import {
  badHeight,
  casePath,
  caseText,
  hugeWarehouse,
  notUtf8,
  oneStep,
  sixteenMegabytes,
  snakeSample,
  warehouseSample,
} from '../support/inputs';
import { statewave } from './command';

const solve = (input, ...options) => statewave(['solve', ...options], input);

test("prints exactly the judge's output, for a file or standard input", async () => {
  const done = { exitCode: 0, stdout: '4\n6\n-1\n', stderr: '' };
  expect(await solve('', casePath('snake/sample.in'))).toMatchObject(done);
  expect(await solve(snakeSample)).toMatchObject(done);
  expect(await solve(snakeSample, '-', '--puzzle', 'snake')).toMatchObject(done);
});

test('says where it passed over what looks like a case', async () => {
  const { exitCode, stdout, stderr } = await solve(`${oneStep}Output\n1\n1 5\n@.12\n`);
  expect([exitCode, stdout]).toEqual([0, '1\n']);
  expect(stderr).toMatch(/^<stdin>:5:1: this was passed over.*\n1 5\n\^\n$/);
});

test('reads 16 MB of odd characters in a small heap', async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=192' };
  const input = oneStep.padEnd(sixteenMegabytes, '\t');
  expect(await statewave(['solve'], input, { env })).toMatchObject({ exitCode: 0, stdout: '1\n' });
});

test('--json prints a line a case', async () => {
  const { stdout } = await solve(snakeSample, '--json');
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { case: 1, puzzle: 'snake', steps: 4, moves: 'URRD', states: 20, layers: [1, 2, 3, 5, 9] },
    { case: 2, steps: 6 },
    { case: 3, steps: null, moves: null, states: 1, layers: [1] },
  ]);
});

test('bad input gets its place, cause and a caret, after the answers before it', async () => {
  const { exitCode, stdout, stderr } = await solve(warehouseSample + badHeight);
  expect([exitCode, stdout]).toEqual([2, '18\n']);
  expect(stderr.split('\n').slice(0, 4)).toEqual([
    '<stdin>:10:2: 5 is not a crate height (2, 3 or 4)',
    '.5.',
    ' ^',
    expect.stringContaining('read as warehouse'),
  ]);
});

test('a fault in a file is under its name, and a named puzzle is not called a guess', async () => {
  const file = casePath('refused/snake-gap.in');
  const { stderr } = await solve('', file, '--puzzle', 'snake');
  expect(stderr).toBe(`${file}:2:4: segment 3 does not touch segment 2\n12.3\n   ^\n`);
});

test('the caret allows for wide characters, and control characters are not echoed', async () => {
  const { stderr } = await solve('1 4\n１２\x1b@\n', '--puzzle', 'snake');
  expect(stderr.split('\n').slice(1, 3)).toEqual(['１２\ufffd@', '    ^']);
  expect(stderr).not.toContain('\x1b');
});

test.each([
  ['no input', ''],
  ['not UTF-8', notUtf8],
  ['limit of 16 MB', oneStep.padEnd(sixteenMegabytes + 1)],
  ['limit of 10,000 cases', oneStep.repeat(10_001)],
])('refuses at once: %s', async (cause, input) => {
  const { exitCode, stdout, stderr } = await solve(input);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^<stdin>: .*${cause}.*\n$`));
});

test('a terminator alone has an empty output, and a word on why', async () => {
  const { exitCode, stdout, stderr } = await solve('0 0 0\n');
  expect([exitCode, stdout]).toEqual([0, '']);
  expect(stderr).toContain('<stdin>:1:1: “0 0 0” ends the input, and no case comes before it');
});

test('says why a file cannot be read', async () => {
  const { exitCode, stderr } = await solve('', casePath('absent.in'));
  expect(exitCode).toBe(2);
  expect(stderr).toContain('absent.in: cannot be read (no such file or directory)');
});

test('at its memory budget it says how far it got, and gives no answer', async () => {
  const { exitCode, stdout, stderr } = await solve(
    warehouseSample + hugeWarehouse,
    '--memory',
    '1',
  );
  expect([exitCode, stdout]).toEqual([3, '18\n']);
  expect(stderr).toMatch(/case 2 .* budget of 1 MB after [\d,]+ states in \d+ layers/);
});

test('heavy cases on several cores give what one core gives, up to the fault', async () => {
  const [long, huge] = ['long', 'exhaust-6m'].map((name) => caseText(`warehouse/${name}.in`));
  const text = (huge + warehouseSample + long).repeat(4) + badHeight;
  const [one, three] = await Promise.all(
    ['1', '3'].map(async (cores) => {
      const { exitCode, stdout, stderr } = await solve(text, '--json', '--cores', cores);
      return { exitCode, records: stdout.trim().split('\n'), stderr };
    }),
  );
  expect([one.exitCode, one.records.length]).toEqual([2, 12]);
  expect(three).toEqual(one);
});

test('ends quietly when its reader has had enough, as `head` does', async () => {
  const running = solve(oneStep.repeat(10_000), '--json');
  running.stdout.once('data', () => running.stdout.destroy());
  expect((await running).stderr).toBe('');
});

test('--method changes how many states are reached, and but for dfs not the steps', async () => {
  const by = async (method) => {
    const { stdout, stderr } = await solve(
      '',
      casePath('eight/sample.in'),
      '--json',
      '--method',
      method,
    );
    return { ...JSON.parse(stdout), stderr };
  };
  const [bfs, bothEnds, aStar, dfs] = await Promise.all(
    ['bfs', 'both-ends', 'a-star', 'dfs'].map(by),
  );
  expect([bothEnds.steps, aStar.steps]).toEqual([bfs.steps, bfs.steps]);
  expect(bothEnds.states).toBeLessThan(bfs.states / 20);
  expect(aStar.states).toBeLessThan(bothEnds.states);
  expect(dfs.steps).toBeGreaterThan(bfs.steps);
  expect(dfs.stderr).toContain("may not be the judge's output");
});

test('a method that needs the goal states is refused where they cannot be listed', async () => {
  const { exitCode, stderr } = await solve(snakeSample, '--method', 'both-ends');
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('takes bfs, a-star or dfs')]);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { engine, read, solveAll } from '../support/engine';
import { scratchFolder, statewave } from './command';

const generate = (puzzle, ...options) => statewave(['generate', '--puzzle', puzzle, ...options]);
const ids = engine.puzzleKinds().map(({ judge }) => judge.id);

// GoogleTest holds the native build to the same files. After a change to the generator, this
// command line writes them anew.
test.each(ids)('a seed gives the same %s cases as natively', async (id) => {
  const golden = readFileSync(new URL(`../wasm/generate/golden/${id}.in`, import.meta.url), 'utf8');
  const result = await generate(id, '--seed', '7', '--cases', '4');
  expect(result).toMatchObject({ exitCode: 0, stdout: golden, stderr: '' });
});

test('another seed gives other cases, and --out gets them instead of standard output', async () => {
  const file = join(scratchFolder(), 'cases.in');
  expect(await generate('warehouse', '--seed', '2', '--out', file)).toMatchObject({ stdout: '' });
  const written = readFileSync(file, 'utf8');
  expect(written).toBe((await generate('warehouse', '--seed', '2')).stdout);
  expect(written).not.toBe((await generate('warehouse', '--seed', '3')).stdout);
});

test.each([
  ['warehouse', 10],
  ['snake', 1],
])('without --cases, a %s file has %i, as its judge would send', async (id, cases) => {
  expect(read((await generate(id)).stdout).summary.cases).toHaveLength(cases);
});

test('--kind and --size choose the cases', async () => {
  const { stdout } = await generate('warehouse', '--kind', 'impossible', '--size', '4');
  const input = read(stdout);
  expect(solveAll(input).map(({ status }) => status)).toEqual(Array(10).fill('impossible'));
  expect(Math.max(...input.summary.cases.map((_, index) => input.scene(index).rows))).toBe(4);
});

test('a heavy case has many states', async () => {
  const [{ states }] = solveAll(read((await generate('warehouse', '--kind', 'heavy')).stdout));
  expect(states).toBeGreaterThan(500_000);
});

test('with --seconds, a heavy case ends by the clock', async () => {
  const { stdout } = await generate('snake', '--kind', 'heavy', '--seconds', '50ms');
  expect(read(stdout).summary).toMatchObject({ puzzle: 'snake', fault: undefined });
});

test.each([
  [['warehouse', '--size', '9'], 'from 1 to 8 for warehouse'],
  [['eight', '--size', '4'], 'must be 3 for eight'],
  [['snake', '--size', '1'], 'no mixed case was found'],
  [['snake', '--seconds', '1'], 'needs --kind heavy'],
  [['snake', '--kind', 'odd'], 'solvable'],
  [['snake', '--seed', '4294967296'], 'whole number from 0'],
  [['labyrinth', '--size', '1000', '--cases', '17'], 'limit of 16 MB'],
  [['snake', '--out', 'no/such/folder.in'], 'cannot be written (no such file or directory)'],
])('refuses %j', async (args, cause) => {
  const { exitCode, stdout, stderr } = await generate(...args);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});

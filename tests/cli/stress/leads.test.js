// Which mistakes are caught, and that no other than the true one is named.
import { expect, test } from 'vitest';
import { outputOf, read, solveAll } from '../../support/engine';
import { examineFunction, examineSolution } from './in-process';
import * as solutions from './solutions/index.js';

const leadsIn = (report) => Array.from(report.matchAll(/^ {2}- (.*)/gm), ([, lead]) => lead);

test.each([
  ['warehouse', 'falls-on-exit', 'A crate may fall on the exit'],
  ['warehouse', 'falls-on-fallen', 'A crate may fall on fallen crates'],
  ['warehouse', 'old-cell-stays', "A toppled crate's old cell stays walkable"],
  ['warehouse', 'no-cell', 'The visited set leaves out the cell'],
  [
    'warehouse',
    'no-crates',
    'The visited set leaves out the standing crates and the fallen crates',
  ],
  ['snake', 'tail-blocks', "The tail's cell blocks"],
  ['snake', 'body-ignored', 'The body is ignored'],
  ['snake', 'links-0', "The visited set leaves out the body's links"],
  ['snake', 'links-1', "The visited set leaves out all but the first 1 of the body's links"],
  ['snake', 'links-2', "The visited set leaves out all but the first 2 of the body's links"],
  ['labyrinth', 'row-short', 'The last row is out of bounds'],
  ['labyrinth', 'row-over', 'The bounds test lets in a row after the last'],
  ['escape', 'doors-ignored', 'Doors open without their keys'],
  ['bloxorz', 'lying-wins', 'The search stops when the block lies on the goal'],
  ['eight', 'blank-counted', 'The blank is counted in the inversions'],
])('%s with %s is caught on one small board, and named alone', async (puzzle, mistake, lead) => {
  const { report, failingInput } = await examineSolution(puzzle, mistake);
  const input = read(failingInput);
  expect(input.summary).toMatchObject({ puzzle, fault: undefined, cases: { length: 1 } });
  const { rows, cols } = input.scene(0);
  expect(rows * cols).toBeLessThanOrEqual(30);

  const [expected, actual] = [outputOf(solveAll(input)), solutions[puzzle](failingInput, mistake)];
  expect(actual).not.toBe(expected);
  expect(report).toMatch(/^Wrong answer \(/);
  expect(report).toContain(
    `Input:\n${failingInput}\nExpected output:\n${expected}\nYour output:\n${actual}`,
  );
  expect(leadsIn(report)).toEqual([lead]);
});

test.each([
  // Which states collide depends on the solution's own hash, so only the trend can be told.
  ['warehouse', 'trusted-hash', 'the visited set merges different ones'],
  ['labyrinth', 'backwards', 'the route is printed backwards'],
  ['snake', 'one-more', 'every count is one too high'],
  ['bloxorz', 'one-less', 'every count is one too low'],
  ['snake', 'silent', 'Does it print anything once the queue is empty?'],
  ['warehouse', 'silent', 'Does it print anything once the queue is empty?'],
  ['warehouse', 'one-case', 'Does the program read them all?'],
  ['warehouse', 'no-full-stop', 'the full stop at its end is missing'],
])(
  '%s with %s is told by its pattern, and blamed on no other mistake',
  async (puzzle, mistake, told) => {
    const { report } = await examineSolution(puzzle, mistake);
    expect(report).toContain(told);
    expect(leadsIn(report)).toEqual([]);
  },
);

test.each(['holedox', 'escape'])('%s meets an answer too long for a char', async (puzzle) => {
  // The engine's own answer, cut down, since the test solutions are slow on such boards.
  const answer = (text) =>
    outputOf(solveAll(read(text, puzzle))).replace(/\d{3,}$/gm, (steps) => steps % 256);
  expect((await examineFunction(puzzle, answer, { runs: 8, cases: 1 })).report).toContain(
    'kept in a char',
  );
});

test('a mistake that matches the shrunk case, but not fresh ones, is not named', async () => {
  const isSmall = (text) => text.length < 20;
  const answer = (text) => solutions.snake(text, isSmall(text) ? 'tail-blocks' : undefined);
  const { report } = await examineFunction('snake', answer);
  expect(report).toMatch(/^Wrong answer[^]*No known mistake/);
  expect(leadsIn(report)).toEqual([]);
});

test.each([2, 5, 8])(
  'a program that never finds a way is not told of its bounds (seed %i)',
  async (seed) => {
    const { report } = await examineFunction('labyrinth', () => 'NO\n', { seed });
    expect(leadsIn(report)).toEqual(['Only “.” can be entered, so the goal never is']);
  },
);

test('data kept between cases is asked about, and no mistake in the search is named', async () => {
  const { report, failingInput } = await examineSolution('warehouse', 'keeps-visited');
  expect(report).toContain('Only together do they fail.\nIs something left over');
  expect(report).not.toContain('known mistake');
  const input = read(failingInput);
  expect(input.summary.cases).toHaveLength(2);
  expect(Math.max(input.scene(0).rows, input.scene(1).rows)).toBeLessThanOrEqual(3);
});

test('a search with no visited set is suspected of that alone', async () => {
  const { report } = await examineSolution('snake', 'no-visited');
  expect(report).toMatch(/^Crash \(run/);
  expect(leadsIn(report)).toEqual(['There is no visited set']);
});

test('a crash on boards with no way is not put down to a missing visited set', async () => {
  const { report } = await examineFunction('snake', (text) => {
    const [{ moves, states }] = solveAll(read(text));
    if (moves === undefined && states > 30) throw new Error('empty queue');
    return solutions.snake(text);
  });
  expect(report).toMatch(/^Crash \(run/);
  expect(leadsIn(report)).toEqual([]);
});

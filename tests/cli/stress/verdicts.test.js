// What a solution is given, and when it is said to fail.
import { expect, test } from 'vitest';
import { outputOf, read, solveAll } from '../../support/engine';
import { examineFunction, examineSolution } from './in-process';
import * as solutions from './solutions/index.js';

test.each(['warehouse', 'snake', 'labyrinth', 'holedox', 'escape', 'bloxorz', 'eight'])(
  'finds nothing wrong with a right %s',
  async (puzzle) => {
    const { report, failingInput } = await examineSolution(puzzle, undefined, { runs: 3 });
    expect(report).toMatch(/^No failure in \d+ cases over 3 runs; .*cases\.$/);
    expect(failingInput).toBeUndefined();
  },
);

test('ends with a heavy case', async () => {
  const { report } = await examineSolution('warehouse', undefined, { runs: 4 });
  expect(report).toMatch(
    /^No failure in 31 cases over 4 runs; the heaviest had \d{3},\d{3} states/,
  );
});

test('a right but slow solution is caught on a heavy case, and reported apart', async () => {
  const { report, failingInput } = await examineSolution('snake', 'slow', { runs: 4 });
  expect(report).toMatch(/^Time-out on a heavy case[^]*may be beyond the judge's own data/);
  expect(report).not.toContain('freopen');
  expect(solveAll(read(failingInput))[0].states).toBeGreaterThan(100_000);
});

test('so is a queue that is too short', async () => {
  const { report } = await examineSolution('snake', 'short-queue', { runs: 4 });
  expect(report).toMatch(/^Crash on a heavy case[^]*beyond the judge's[^]*queue overflow/);
});

test.each([
  ['holedox', 'exit-taken', 'the body starts on the exit'],
  ['bloxorz', 'rolls-off', 'no border of holes'],
])('%s with %s fails only last, on input that is labelled', async (puzzle, mistake, label) => {
  // The heavy cases would take the test solutions long.
  const isHeavy = (run) => run === 6 || run === 7;
  const answer = (text, run) =>
    isHeavy(run) ? outputOf(solveAll(read(text))) : solutions[puzzle](text, mistake);
  const { report } = await examineFunction(puzzle, answer, { runs: 8, cases: 30 });
  expect(report).toMatch(/^Wrong answer on unusual input \(run 8,/);
  expect(report).toContain(label);
  const without = await examineSolution(puzzle, mistake, { runs: 3, cases: 30, unusual: false });
  expect(without.report).toMatch(/^No failure/);
});

test('a failure on usual input is never shrunk into an unusual one', async () => {
  const { report } = await examineFunction('holedox', () => 'Case 1: 999\n', { cases: 1 });
  expect(report).toMatch(/^Wrong answer \(run 1,/);
});

test('a route that is legal but not shortest passes, with a note', async () => {
  const { report, failingInput } = await examineSolution('eight', 'detour', { runs: 3 });
  const [, given, shortest] =
    /^No failure.*\n\nNote: .* (\d+) moves, where (\d+) will do.*\nInput:/.exec(report);
  expect([given - shortest, failingInput]).toEqual([2, undefined]);
});

test('several boards go in one file on request', async () => {
  const firstOnly = (text) => solutions.eight(text.split('\n')[0]);
  const { report, inputs } = await examineFunction('eight', firstOnly, { cases: 5 });
  expect(read(inputs[0]).summary.cases).toHaveLength(5);
  expect(report).toMatch(/^Missing output[^]*Does the program read them all/);
});

test('a failure that does not repeat is called so', async () => {
  const { report } = await examineFunction('snake', (text, run) =>
    run > 1 ? solutions.snake(text) : '999',
  );
  expect(report).toContain('does not always fail');
});

test('one time-out alone is not reported', async () => {
  const slowOnce = (text, run) => (run > 1 ? solutions.snake(text) : { ending: 'time-out' });
  expect((await examineFunction('snake', slowOnce, { runs: 1 })).report).toMatch(/^No failure/);
});

test.each([
  [3221225477, 'access violation'],
  [3221225725, 'stack overflow'],
  [-1073741819, 'access violation'],
])("Windows' status %i is named", async (status, meaning) => {
  const { report } = await examineFunction('snake', () => ({ ending: 'crash', status }));
  expect(report).toContain(`status ${status} (${meaning}`);
});

test('a program that prints nothing gets the hint about leftovers', async () => {
  const { report } = await examineFunction('snake', () => '');
  expect(report).toMatch(/^Missing output[^]*Your output:\n\(nothing\)[^]*freopen/);
  expect(report).not.toContain('queue is empty');
});

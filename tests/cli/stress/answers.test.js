// Solutions that run well, and may answer wrongly.
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { outputOf, read, solveAll } from '../../support/engine';
import { scratchFolder } from '../command';
import { script, solution, stress } from './stress';

const outputFor = async ([file, ...args], input) =>
  `${(await execa(file, args, { input })).stdout}\n`;

test.each([
  ['warehouse', 'falls-on-exit', '- A crate may fall on the exit'],
  ['warehouse', 'falls-on-fallen', '- A crate may fall on fallen crates'],
  ['warehouse', 'old-cell-stays', "- A toppled crate's old cell stays walkable"],
  ['warehouse', 'no-cell', '- The visited set leaves out the cell'],
  ['warehouse', 'no-crates', '- The visited set leaves out the standing crates and the fallen'],
  // Which states collide depends on the solution's own hash, so only the trend can be told.
  ['warehouse', 'trusted-hash', 'the visited set merges different ones'],
  ['snake', 'tail-blocks', "- The tail's cell blocks"],
  ['snake', 'body-ignored', '- The body is ignored'],
  ['snake', 'links-0', "- The visited set leaves out the body's links"],
  ['snake', 'links-1', '- The visited set leaves out all but the first 1 of'],
  ['snake', 'links-2', '- The visited set leaves out all but the first 2 of'],
  ['labyrinth', 'backwards', 'the route is printed backwards'],
])('%s with %s is caught on one small board', async (puzzle, mistake, lead) => {
  const command = solution(puzzle, mistake);
  const { exitCode, stdout, saved, out } = await stress(puzzle, command);
  expect(exitCode).toBe(1);

  const input = read(saved);
  expect(input.summary).toMatchObject({ puzzle, fault: undefined, cases: { length: 1 } });
  const { rows, cols } = input.scene(0);
  expect(rows * cols).toBeLessThanOrEqual(30);

  const [expected, actual] = [outputOf(solveAll(input)), await outputFor(command, saved)];
  expect(actual).not.toBe(expected);
  expect(stdout).toMatch(/^Wrong answer/);
  expect(stdout).toContain(
    `Input:\n${saved}\nExpected output:\n${expected}\nYour output:\n${actual}`,
  );
  expect(stdout).toContain(lead);
  expect(stdout).toContain(`statewave serve ${out}\n`);
});

test('data kept between cases is told from a mistake in the search', async () => {
  const { stdout, saved } = await stress('warehouse', solution('warehouse', 'keeps-visited'));
  expect(stdout).toContain('keeps data between cases');
  expect(stdout).not.toContain('known mistake');
  const input = read(saved);
  expect(input.summary.cases).toHaveLength(2);
  expect(Math.max(input.scene(0).rows, input.scene(1).rows)).toBeLessThanOrEqual(3);
});

test.each([
  ['one-case', /^Missing output[^]*Does the program read them all/],
  ['no-full-stop', /^Right answer, wrongly written.*\nCase 1: the full stop at its end is missing/],
])('%s is not called a wrong answer', async (mistake, report) => {
  expect((await stress('warehouse', solution('warehouse', mistake))).stdout).toMatch(report);
});

test.each([
  ['warehouse', /^No failure in \d\d+ cases over 7 runs; the heaviest had \d{3},\d{3} states/],
  ['snake', /^No failure in 7 cases over 7 runs/],
  ['labyrinth', /^No failure in 7 cases over 7 runs/],
])('finds nothing wrong with a correct %s', async (puzzle, report) => {
  const result = await stress(puzzle, solution(puzzle), '--runs', '7');
  expect(result).toMatchObject({ exitCode: 0, stderr: '', saved: undefined });
  expect(result.stdout).toMatch(report);
});

test('a failure that does not repeat is called so', async () => {
  const [, right] = solution('snake');
  const wrongOnce = script(`
    const fs = require('node:fs');
    const mark = process.argv[1];
    if (fs.existsSync(mark)) import(require('node:url').pathToFileURL(${JSON.stringify(right)}));
    else fs.writeFileSync(mark, ''), console.log('999');`);
  const { stdout } = await stress('snake', [...wrongOnce, join(scratchFolder(), 'ran')]);
  expect(stdout).toContain('does not always fail');
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problems } from '../../puzzles';
import { path, problemList } from '../../scripts/problem-list';

const read = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');

test("the manual's list of problems is what the registry gives", async () => {
  expect(read(path), 'Run `npm run docs`').toBe(await problemList());
});

test('the README counts the problems', () => {
  const judged = problems.filter(({ source }) => source);
  expect(read('README.md')).toContain(`[${judged.length} problems](${path})`);
});

// Each maze problem, against a solution that owes nothing to the engine.
import { expect, test } from 'vitest';
import { examineFunction } from './in-process';
import { mazes } from './solutions/mazes.js';

const examine = (id, mistake, order) =>
  examineFunction(id, (text) => mazes[id](text, mistake), order);
const leadsIn = (report) => Array.from(report.matchAll(/^ {2}- (.*)/gm), ([, lead]) => lead);

test.each(Object.keys(mazes))('finds nothing wrong with a right %s', async (id) => {
  const { report } = await examine(id, undefined, { runs: 3 });
  expect(report).toMatch(/^No failure in \d+ cases over 3 runs; .*cases\.$/);
});

test.each([
  ['poj-3984', 'never-back', /down and to the right/],
  ['ybt-1252', 'one-less', /cells/],
  ['ybt-1256', 'one-more', /cells/i],
  ['ybt-1251', 'one-more', /cells/i],
  ['leetcode-1926', 'entrance-is-exit', /entrance/],
  ['leetcode-1091', 'no-diagonals', /four|diagonal/i],
  ['leetcode-1091', 'start-untested', /start/i],
  ['poj-1915', 'jump-lost', /right.*down/i],
  ['luogu-p1443', 'jump-lost', /right.*down/i],
  ['acwing-188', 'jump-lost', /right.*down/i],
  ['poj-2251', 'jump-lost', /level/],
])('%s with %s is caught, and that alone is named', async (id, mistake, lead) => {
  const { report } = await examine(id, mistake);
  expect(leadsIn(report)).toEqual([expect.stringMatching(lead)]);
});

test.each([
  ['poj-3984', 'start-dropped', 'the start is missing from the route'],
  ['poj-3984', 'no-space', 'its spaces differ'],
  ['acwing-1076', 'backwards', 'the route is printed backwards'],
  ['ybt-1256', 'oops', 'the judge words it differently'],
  ['poj-2251', 'minutes', 'the judge words it differently'],
  ['ybt-1256', 'keeps-visited', 'Is something left over'],
])('%s with %s is told, and the search is not blamed', async (id, mistake, told) => {
  const { report } = await examine(id, mistake);
  expect(report).toContain(told);
  expect(report).not.toContain('known mistake');
});

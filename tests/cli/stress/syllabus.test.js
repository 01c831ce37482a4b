// The problems with many starts, deadlines, weights, several movers or no board, each against a
// solution that owes nothing to the engine and throws where input breaks a promise of the statement.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../../lib/engine/kinds';
import { checkOutput, isAccepted } from '../../../lib/check/check';
import { asInput, flavoursOf, makeCase } from '../../../lib/generate';
import { finish } from '../../../lib/work';
import { engine, read, solveAll } from '../../support/engine';
import { casePath, caseText } from '../../support/inputs';
import { examineFunction } from './in-process';
import { grids } from './solutions/grids.js';
import { noBoard } from './solutions/no-board.js';

const solutions = { ...grids, ...noBoard };
const examine = (id, mistake, order) =>
  examineFunction(id, (text) => solutions[id](text, mistake), order);
const leadsIn = (report) => Array.from(report.matchAll(/^ {2}- (.*)/gm), ([, lead]) => lead);

function expectAccepted(id, text) {
  const input = read(text, id);
  expect(input.summary.fault, text).toBeUndefined();
  const routes = solveAll(input).map(({ moves }) => moves);
  const check = checkOutput(input, [{ firstCase: 0, routes, text: solutions[id](text) }]);
  expect(isAccepted(check), text).toBe(true);
}

describe.each(Object.keys(solutions))('a right %s', (id) => {
  const { judge } = kindOf(engine, id);

  test('is accepted on the cases on file', () => {
    for (const file of readdirSync(casePath(id)).filter((name) => name.endsWith('.in'))) {
      expectAccepted(id, caseText(`${id}/${file}`));
    }
  });

  test('is not accused', async () => {
    const { report } = await examine(id, undefined, { runs: 3 });
    expect(report).toMatch(/^No failure in \d+ cases over 3 runs; .*cases\.$/);
  });

  test('finds its promises kept by each flavour', () => {
    const side = Math.min(judge.sides.most, 7);
    for (const flavour of flavoursOf(judge)) {
      const recipe = { seed: 2, number: 0, flavour, side, effort: 30_000 };
      expectAccepted(id, asInput(judge, [finish(makeCase(engine, id, recipe)).text]));
    }
  });

  test('finds its promises kept by every step of shrinking', async () => {
    const broken = [];
    const { report } = await examineFunction(
      id,
      (text) => {
        try {
          solutions[id](text);
        } catch ({ message }) {
          broken.push([text, message]);
        }
        return { ending: 'flood' };
      },
      { cases: 1, seed: 2 },
    );
    expect(report).toMatch(/^Too much output/);
    expect(broken).toEqual([]);
  });
});

test.each([
  ['acwing-173', 'one-source', /first of the sources/],
  ['leetcode-542', 'one-source', /first of the sources/],
  ['leetcode-994', 'last-round', /last round/],
  ['cses-1194', 'tie-won', /very step/],
  ['uva-11624', 'unreached-at-once', /never reaches/],
  ['uva-11624', 'one-source', /first of the sources/],
  ['luogu-p2895', 'tie-won', /very step/],
  ['luogu-p2895', 'later-overwrites', /read last/],
  ['leetcode-1293', 'cell-alone', /leaves out the walls/],
  ['leetcode-864', 'start-blocked', /start/],
  ['leetcode-1368', 'never-back', /down and to the right/],
  ['uva-1601', 'swaps', /swap/],
  ['poj-3278', 'needs-a-move', /only after a move/],
  ['luogu-p1135', 'floor-1-lost', /Floor 1/],
  ['luogu-p1379', 'wraps', /wraps/],
  ['leetcode-773', 'wraps', /wraps/],
  ['acwing-1107', 'bottom-row-forwards', /bottom row/],
  ['cses-1667', 'links-counted', /Links are counted/],
  ['leetcode-752', 'start-untested', /dead end/],
  ['poj-3126', 'leading-zero', /first digit/],
  ['leetcode-127', 'links-counted', /counted/],
  ['leetcode-127', 'end-unlisted', /last word/],
  ['luogu-p1032', 'first-match-only', /first occurrence/],
  ['luogu-p1032', 'no-limit', /limit of 10/],
])('%s with %s is caught on a small case, and that alone is named', async (id, mistake, lead) => {
  const { report, failingInput } = await examine(id, mistake);
  expect(report).toMatch(/^Wrong answer \(/);
  expect(failingInput.length).toBeLessThan(80);
  expect(leadsIn(report)).toEqual([expect.stringMatching(lead)]);
});

test.each([
  ['acwing-175', 'settled-when-pushed', /it says \d, but \d will do/],
  ['poj-1475', 'weights-ignored', /the route costs \d, but \d will do/],
  ['poj-3414', 'backwards', /the route is printed backwards/],
  ['cses-1667', 'backwards', /the route is printed backwards/],
  ['hdu-1495', 'odd-alone-fails', /it gives a way/],
  ['acwing-1107', 'not-first', /dictionary order/],
])('%s with %s is caught on a small case, and told', async (id, mistake, told) => {
  const { report, failingInput } = await examine(id, mistake);
  expect(report).toMatch(told);
  expect(failingInput.length).toBeLessThan(40);
});

test('a full shower drives Bessie past the last meteor', () => {
  const recipe = { seed: 1, number: 0, flavour: 'long', side: 30, effort: 100_000 };
  const { text } = finish(makeCase(engine, 'luogu-p2895', recipe));
  expect(Number(solutions['luogu-p2895'](text))).toBeGreaterThan(30);
});

import { expect, test } from 'vitest';
import { CaseSearch } from '../../lib/case-search';
import { withCase } from '../../lib/borrow';
import { checkOutput, isAccepted } from '../../lib/check/check';
import { asInput, findExposing, makeCases } from '../../lib/generate';
import { finish } from '../../lib/work';
import { engine, owned, read, solveAll } from '../support/engine';

const judges = engine.puzzleKinds().map(({ judge }) => judge);
const warehouse = judges.find(({ id }) => id === 'warehouse');

function made(judge, order) {
  const usual = { puzzle: judge.id, seed: 1, cases: 1, flavour: 'mixed', side: 8, seconds: 0 };
  const texts = finish(makeCases(engine, { ...usual, ...order }))?.map(({ text }) => text);
  return texts && read(texts.map((text) => asInput(judge, [text])).join(judge.separator), judge.id);
}

/** Whether the judge would refuse what a solution with the mistake prints. */
function catches(input, routes, mistake) {
  return routes.some((moves, index) => {
    const mistaken = withCase(input, index, (puzzle) => engine.withMistake(puzzle, mistake));
    const search = owned(new CaseSearch(engine, mistaken));
    search.run();
    const run = { firstCase: index, routes: [moves], text: search.answer(1).output };
    return !isAccepted(checkOutput(input, [run]));
  });
}

const routesOf = (input) => solveAll(input).map(({ moves }) => moves);

/** No small case can expose these. */
const isBeyondReach = (puzzle, { slip, omissions: [left] }) =>
  // That fence stands at the edge of the largest field.
  slip === 'fenced-in' ||
  // The rest of the key tells the cell, and parity the order of the last two tiles.
  (['acwing-1107', 'luogu-p1032'].includes(puzzle) && left?.field === 'cell') ||
  (puzzle === 'leetcode-773' && left?.kept === 3);

/** The puzzle's own slips, and keys that keep at most so many parts of a field. */
function mistakesOf(input, mostKept) {
  return input.summary.cases
    .map((_, index) => withCase(input, index, (puzzle) => engine.knownMistakes(puzzle)))
    .reduce((longest, list) => (list.length > longest.length ? list : longest))
    .filter(({ kind, slip }) => kind === 'short-key' || input.summary.kind.slips.includes(slip))
    .filter((mistake) => !isBeyondReach(input.summary.puzzle, mistake))
    .filter(({ omissions }) => omissions.every(({ kept }) => kept <= mostKept));
}

test.each(judges)('the mix for $id is valid, varied, and catches the mistakes', (judge) => {
  const input = made(judge, { cases: judge.sides.most === 3 ? 15 : 40 });
  expect(input.summary.fault).toBeUndefined();
  const answers = solveAll(input);
  const routes = answers.map(({ moves }) => moves);
  expect(routes.includes(undefined)).toBe(judge.promise === 'none');
  expect(new Set(answers.map(({ layerCount }) => layerCount)).size).toBeGreaterThan(3);
  expect(mistakesOf(input, 2).filter((mistake) => !catches(input, routes, mistake))).toEqual([]);
});

test.each(judges)('each slip and short key of $id is exposed on request', (judge) => {
  const mistakes = mistakesOf(made(judge, { flavour: 'solvable', cases: 6, side: 5 }), 3);
  expect(mistakes.length).toBeGreaterThan(0);
  for (const mistake of mistakes) {
    const found = finish(findExposing(engine, judge, mistake));
    expect(found, JSON.stringify(mistake)).toBeDefined();
    const input = read(found.text, judge.id);
    expect(catches(input, routesOf(input), mistake), JSON.stringify(mistake)).toBe(true);
  }
});

test('a harmless mistake is not exposed', () => {
  const harmless = { kind: 'short-key', omissions: [] };
  expect(finish(findExposing(engine, warehouse, harmless))).toBeUndefined();
});

test('a long answer is longer than any of ten solvable ones', () => {
  const lengths = (order) => routesOf(made(warehouse, order)).map((moves) => moves.length);
  const usual = Math.max(...lengths({ flavour: 'solvable', cases: 10 }));
  expect(lengths({ flavour: 'long' })[0]).toBeGreaterThan(usual);
});

test('a long Bloxorz answer is too long for a short', () => {
  const bloxorz = judges.find(({ id }) => id === 'bloxorz');
  const [moves] = routesOf(made(bloxorz, { flavour: 'long', side: bloxorz.sides.most }));
  expect(moves.length).toBeGreaterThan(32_767);
});

test.each([
  ['escape', 'a\n\nb\n'],
  ['holedox', 'a\n\nb\n\n0 0 0\n'],
  ['warehouse', 'a\nb\n0 0 0\n'],
])('cases of %s are laid out as in its sample', (id, layout) => {
  expect(
    asInput(
      judges.find((judge) => judge.id === id),
      ['a\n', 'b\n'],
    ),
  ).toBe(layout);
});

test('more effort makes a heavier case', () => {
  const states = (effort) =>
    solveAll(made(warehouse, { flavour: 'heavy', seconds: Infinity, effort }))[0].states;
  expect(states(3_000_000)).toBeGreaterThan(states(30_000));
});

test('a size with no case of the flavour gives nothing', () => {
  expect(made(warehouse, { flavour: 'impossible', side: 1 })).toBeUndefined();
});

// The problems' files against the engine.
import { expect, test } from 'vitest';
import { en } from '../catalogue/en';
import { examples, problems } from '../puzzles';
import { engine, read } from './support/engine';

test("the problems are the engine's, each in its puzzle's folder", () => {
  const known = engine.puzzleKinds().map(({ judge, puzzle }) => `${puzzle}/${judge.id}`);
  expect(problems.map(({ id, puzzle }) => `${puzzle}/${id}`).sort()).toEqual(known.sort());
});

test('every problem has an example', () => {
  expect([...new Set(examples.map(({ problem }) => problem))]).toEqual(
    problems.map(({ id }) => id),
  );
});

test.each([
  ['examples share an id', examples.map(({ id }) => id)],
  ['problems share a name', Object.values(en.problems).map(({ name }) => name)],
  ['problems share a place', problems.map(({ rung, order }) => `${rung} ${order}`)],
])('no two %s', (_, values) => {
  expect(values).toEqual([...new Set(values)]);
});

test.each(examples)('$id is valid, and its problem is detected or offered', ({ text, problem }) => {
  const { puzzle, rivals, fault } = read(text).summary;
  expect(fault).toBeUndefined();
  expect([puzzle, ...rivals]).toContain(problem);
});

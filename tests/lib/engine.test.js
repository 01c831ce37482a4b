// The step API, as JavaScript sees it.
import { expect, onTestFinished, test } from 'vitest';
import { memoryBudget } from '../../lib/engine';
import { engine, owned, read } from '../support/engine';
import { hugeWarehouse, snakeSample } from '../support/inputs';

const puzzleOf = (text, index = 0) => owned(read(text).puzzle(index));
const searchOf = (puzzle, options = {}) => owned(new engine.Search(puzzle, options));
const sizes = (search) => Array.from(search.takeLayers().sizes);

function finish(search) {
  while (search.status() === 'running') search.advance(10_000);
  return search;
}

test.each([false, true])('step() finishes a layer at a time (plain: %s)', (plain) => {
  const search = searchOf(puzzleOf(snakeSample), { plain });
  expect(search.takeLayers()).toEqual({
    first: 0,
    sizes: Uint32Array.of(1),
    ends: Uint32Array.of(1),
    cells: Uint32Array.of(7),
    counts: Uint32Array.of(1),
  });
  for (const size of [2, 3, 5, 9]) {
    expect([search.status(), search.route()]).toEqual(['running', undefined]);
    search.step();
    expect(sizes(search)).toEqual([size]);
  }
  search.step();
  expect([search.status(), search.route().length, sizes(search)]).toEqual(['solved', 4, []]);
});

test('advance() can stop within a layer', () => {
  const search = searchOf(puzzleOf(snakeSample), { plain: true });
  search.advance(2);
  expect(sizes(search)).toEqual([1, 2]);
  search.advance(1);
  expect(sizes(search)).toEqual([3]);
});

test('a search that runs dry is impossible, with no route', () => {
  const search = finish(searchOf(puzzleOf(snakeSample, 2)));
  expect([search.status(), search.route()]).toEqual(['impossible', undefined]);
});

test('a listed state has its layer and a route that leads to it', () => {
  const puzzle = puzzleOf(snakeSample);
  const search = finish(searchOf(puzzle));
  const states = search.states(0, 4, undefined, 0, 100);
  expect(states).toHaveLength(20);
  for (const state of states) {
    expect(search.layerOf(state.key)).toBe(state.layer);
    expect(puzzle.along(search.routeTo(state.key), state.layer, 1)).toEqual([state]);
  }
  expect([search.layerOf('nonsense'), search.routeTo('')]).toEqual([undefined, undefined]);
});

test('a search may start after some moves', () => {
  expect(finish(searchOf(puzzleOf(snakeSample), { after: 'UR' })).route()).toBe('RD');
});

test('a route is followed as far as it is legal', () => {
  expect(puzzleOf(snakeSample).cellsAlong('UUR')).toEqual(Uint32Array.of(7, 2));
});

test('at its budget a search keeps its layers, and deleting it frees everything', () => {
  engine.setMemoryBudget(1);
  onTestFinished(() => engine.setMemoryBudget(memoryBudget.defaultMb));
  const search = finish(new engine.Search(puzzleOf(hugeWarehouse)));
  expect(search.status()).toBe('out of memory');
  expect(sizes(search).length).toBeGreaterThan(5);
  expect(engine.searchBytes()).toBeLessThanOrEqual(2 ** 20);
  search.delete();
  expect(engine.searchBytes()).toBe(0);
});

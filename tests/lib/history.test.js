import { beforeEach, expect, test } from 'vitest';
import { History, unreached } from '../../lib/history';

/** Each layer is an object from cell to count. */
function batchOf(...layers) {
  let end = 0;
  return {
    sizes: Uint32Array.from(layers, (layer) => Object.values(layer).reduce((a, b) => a + b)),
    ends: Uint32Array.from(layers, (layer) => (end += Object.keys(layer).length)),
    cells: Uint32Array.from(layers.flatMap(Object.keys)),
    counts: Uint32Array.from(layers.flatMap(Object.values)),
  };
}

let history;
beforeEach(() => {
  history = new History(4);
  history.append(batchOf({ 1: 1 }));
  history.append(batchOf());
  history.append(batchOf({ 0: 2, 2: 3 }, { 1: 4, 2: 2 }));
});

test('joins batches into one run of layers', () => {
  expect(history.layerCount.value).toBe(3);
  expect(history.sizes).toEqual([1, 5, 6]);
  expect(history.visited).toEqual([1, 6, 12]);
  expect(Array.from(history.firstLayer)).toEqual([1, 0, 1, unreached]);
  expect(history.most).toEqual({ layer: 2, layerSize: 6, onCell: 5 });
});

test('gives the entries of a layer, and none outside the search', () => {
  expect(history.entries(2)).toEqual({ cells: Uint32Array.of(1, 2), counts: Uint32Array.of(4, 2) });
  expect([history.countAt(1, 2), history.countAt(1, 1)]).toEqual([3, 0]);
  for (const layer of [-1, 3, 9]) expect(history.entries(layer).cells).toHaveLength(0);
});

test('totals are right in whatever order layers are asked for', () => {
  const totals = [
    [0, 1, 0, 0],
    [2, 1, 3, 0],
    [2, 5, 5, 0],
  ];
  for (const layer of [2, 0, 1, 1, 9, 1, 0]) {
    expect(Array.from(history.totalsAt(layer))).toEqual(totals[Math.min(layer, 2)]);
  }
});

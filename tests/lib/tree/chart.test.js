import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  besideIn,
  childrenOf,
  elbowRoomOf,
  layerOf,
  lineageOf,
  nearestIn,
} from '../../../lib/tree/chart';
import { logOf } from '../../../lib/tree/read';
import { seeded } from '../../support/arbitraries';
import { chartOf, charts, finished, nodesOf } from '../../support/trees';

// 0 has 1 and 2, 1 has 3, 4 and 5, and 4 has 6.
const small = chartOf(1, [2, 3, 0, 0, 1]);

const broodOf = (chart, node) =>
  nodesOf(chart).filter((other) => other !== node && chart.parents[other] === node);

test('four leaves have a quarter of the circle each, and a parent lies amid its own', () => {
  expect(Array.from(small.bearings, (bearing) => bearing * 8)).toEqual([4, 3, 7, 1, 3, 5, 3]);
});

test('bearings rise along a layer, in arcs that are in proportion to the leaves', () => {
  const property = fc.property(charts, (chart) => {
    const leavesOf = (node) => {
      const brood = broodOf(chart, node);
      return brood.length > 0 ? brood.flatMap(leavesOf) : [node];
    };
    const leaves = nodesOf(chart).slice(0, chart.ends[0]).flatMap(leavesOf);
    for (const node of nodesOf(chart)) {
      const own = leavesOf(node);
      const middle = leaves.indexOf(own[0]) + own.length / 2;
      expect(chart.bearings[node]).toBeCloseTo(middle / leaves.length, 9);
      if (node > 0 && !chart.ends.includes(node))
        expect(chart.bearings[node]).toBeGreaterThan(chart.bearings[node - 1]);
    }
  });
  fc.assert(property, seeded(60));
});

test('children are a run, and a lineage leads from a start through each layer', () => {
  const property = fc.property(charts, (chart) => {
    const climb = (node) => (node < chart.ends[0] ? [node] : [...climb(chart.parents[node]), node]);
    for (const node of nodesOf(chart)) {
      expect(nodesOf(chart).slice(...childrenOf(chart, [node, node + 1]))).toEqual(
        broodOf(chart, node),
      );
      expect(Array.from(lineageOf(chart, node))).toEqual(climb(node));
      expect(layerOf(chart, node)).toBe(climb(node).length - 1);
    }
  });
  fc.assert(property, seeded(60));
});

test('a layer is a ring, whose last node lies beside its first', () => {
  expect([besideIn(small, 5, 1), besideIn(small, 3, -1), besideIn(small, 6, 1)]).toEqual([3, 5, 6]);
  expect([0.05, 0.2, 0.7].map((bearing) => nearestIn(small, 1, bearing))).toEqual([2, 1, 2]);
  expect([0, 1, 3].map((node) => elbowRoomOf(small, node))).toEqual([1, 0.5, 0.25]);
});

test('the log of some nodes counts them by layer and by cell', () => {
  const tree = { ...small, cells: Uint32Array.of(0, 1, 2, 7, 8, 7, 1) };
  const { sizes, ends, cells, counts } = finished(logOf(tree, (node) => node % 2 === 1));
  expect([sizes, ends, cells, counts].map((each) => Array.from(each))).toEqual([
    [0, 1, 2, 0],
    [0, 1, 2, 2],
    [1, 7],
    [1, 2],
  ]);
});

import { expect, test } from 'vitest';
import { cellAt, cellSides, fit, framed, snugRoom } from '../../paint/viewport';

const row = { rows: 1, cols: 1000 };

test.each([
  [1, 1000, 16],
  [1000, 2, 32],
  [12, 1000, 48],
])('a board of %i by %i is %i pixels thick, whole or in an export', (rows, cols, thickness) => {
  const [across, down] = cellSides(fit({ rows, cols }, 360, 360));
  expect(Math.min(cols * across, rows * down)).toBe(thickness);
  const { width, height } = snugRoom({ rows, cols }, 360, 360);
  expect(Math.min(width, height)).toBeGreaterThan(thickness);
});

test.each([
  [1, 20],
  [3, 25],
  [300, 1000],
  [1000, 1000],
])('a board of %i by %i keeps square cells', (rows, cols) => {
  expect(fit({ rows, cols }, 360, 360).stretched).toBeUndefined();
});

test('all of a thickened row can be pointed at', () => {
  const viewport = fit(row, 1022, 100);
  const under = (y) => cellAt(row, viewport, 511, y);
  expect([under(41), under(42), under(57), under(58)]).toEqual([
    undefined,
    { row: 0, col: 500 },
    { row: 0, col: 500 },
    undefined,
  ]);
});

test('cells become square again from close up', () => {
  const sidesAt = (cell) => cellSides(framed(row, { row: 0.5, col: 500, cell }, 360, 360));
  expect([sidesAt(2), sidesAt(20)]).toEqual([
    [2, 16],
    [20, 20],
  ]);
});

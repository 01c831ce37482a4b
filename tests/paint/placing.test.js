import { pairs } from 'd3-array';
import { expect, test } from 'vitest';
import { nodeAt, placed } from '../../paint/placing';

const phone = { width: 360, height: 400 };
const lineOf = (count) => ({ count, links: [] });
const rowsOf = ({ spots }) => new Set(spots.map(([, y]) => y)).size;

test('a short line is straight', () => {
  expect(rowsOf(placed(lineOf(8), phone))).toBe(1);
});

test('a long line is wrapped in reading order, with every point to be pressed', () => {
  const line = lineOf(48);
  const placing = placed(line, phone);
  expect(rowsOf(placing)).toBeGreaterThan(1);
  for (const [from, to] of pairs(placing.spots)) {
    expect(from[1] === to[1] ? from[0] < to[0] : from[1] < to[1]).toBe(true);
    expect(Math.hypot(from[0] - to[0], from[1] - to[1])).toBeGreaterThan(2 * placing.radius);
  }
  const pressed = placing.spots.map((spot) => nodeAt(line, { cols: 48 }, phone, spot).col);
  expect(pressed).toEqual([...Array(48).keys()]);
});

import { expect, test } from 'vitest';
import { movesIn, routePattern, stepsOf, upTo } from '../../lib/engine/route';

test.each([
  ['URD', ['U', 'R', 'D'], 'UR'],
  ['12:URD', ['U', 'R', 'D'], '12:UR'],
  ['0.124.3.', ['0.', '124.', '3.'], '0.124.'],
  ['2:0.124.3.', ['0.', '124.', '3.'], '2:0.124.'],
])('the route %s is cut into its moves', (route, moves, firstTwo) => {
  expect(route).toMatch(routePattern);
  expect(movesIn(route)).toEqual(moves);
  expect(stepsOf(route)).toBe(3);
  expect(upTo(route, 2)).toBe(firstTwo);
});

test.each(['3', '1.U', 'U1.', '.'])('%s is no route', (text) => {
  expect(text).not.toMatch(routePattern);
});

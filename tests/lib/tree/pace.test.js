import { expect, test } from 'vitest';
import { paceOf } from '../../../lib/tree/pace';
import { finish } from '../../../lib/work';

const oneATurn = (count) => Array.from({ length: count }, (_, turn) => turn);

test.each([
  ['keeps level with breadth first', oneATurn(7), 6, [1, 3, 7], [1, 3, 7], [0, 2, 6]],
  ['ends first if it needs fewer states', oneATurn(4), 3, [1, 3, 7, 15], [1, 3, 4], [0, 2, 3]],
  ['never stops within a turn', [0, 1, 1, 1, 2, 2], 2, [1, 2, 3], [1, 4, 6], [0, 1, 2]],
  [
    'speeds up after it',
    oneATurn(135),
    134,
    [1, 100],
    [1, 100, 115, 133, 135],
    [0, 99, 114, 132, 134],
  ],
  ['keeps last turns that meet nothing', [0, 1], 5, [1, 2], [1, 2], [0, 5]],
  ['takes a tick to find that it cannot move', [0], 1, [1], [1, 1], [0, 1]],
  ['takes none where it starts on the goal', [0], 0, [1], [1], [0]],
])('a method %s', (_, turns, allTurns, visited, ends, turnsBy) => {
  expect(finish(paceOf(Uint32Array.from(turns), allTurns, visited))).toEqual({
    ends: Uint32Array.from(ends),
    turnsBy: Uint32Array.from(turnsBy),
  });
});

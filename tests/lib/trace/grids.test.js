import { expect, test } from 'vitest';
import { boardsIn } from '../../../lib/trace/grids';

test.for([
  ['marks under a line of sizes', '2 3 9\n..#\nS..\n1 2\n', ['2×3 ..#S..']],
  ['numbers under sizes as wide', '2 3 7\n0 1 0\n1 12 0\n', ['2×3 0101…0']],
  ['two cases', '2\n2 2\n.#\n..\n2 2\n##\n.#\n', ['2×2 .#..', '2×2 ##.#']],
  ['a list of lists', 'grid = [["1","0","1"],\n["0","0","1"]], k = 2', ['2×3 101001']],
  ['a list of strings', 'grid = ["@.a","#.#"]', ['2×3 @.a#.#']],
  ['the links of a graph', '3 2\n1 2\n2 3\n', []],
])('finds the boards in %s', ([, text, boards]) => {
  expect(boardsIn(text).map(({ rows, cols, scenery }) => `${rows}×${cols} ${scenery}`)).toEqual(
    boards,
  );
});

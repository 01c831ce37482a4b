import { directions, lettersTo, readerOf, searcher } from './search.js';

function* movesFrom({ tiles }) {
  const at = tiles.indexOf('x');
  for (const [index, [down, right]] of directions.entries()) {
    const [row, col] = [Math.floor(at / 3) + down, (at % 3) + right];
    if (row < 0 || row > 2 || col < 0 || col > 2) continue;
    const tile = tiles[row * 3 + col];
    const traded = tiles.replace('x', '_').replace(tile, 'x').replace('_', tile);
    yield { tiles: traded, letter: 'urdl'[index] };
  }
}

function isOdd(order) {
  const pairs = [...order].flatMap((tile, at) =>
    [...order.slice(at)].filter((later) => later < tile),
  );
  return pairs.length % 2 === 1;
}

export function eight(text, mistake) {
  const [input, search] = [readerOf(text), searcher(mistake)];
  let output = '';
  while (!input.isOver()) {
    const start = { tiles: input.rows(9).join('') };
    const goal =
      !isOdd(start.tiles.replace('x', mistake === 'blank-counted' ? '9' : '')) &&
      search({
        start,
        movesFrom,
        isGoal: ({ tiles }) => tiles === '12345678x',
        keyOf: ({ tiles }) => tiles,
      });
    output += goal
      ? `${lettersTo(goal).join('')}${mistake === 'detour' ? 'ud' : ''}\n`
      : 'unsolvable\n';
  }
  return output;
}

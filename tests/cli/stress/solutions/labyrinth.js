// Tries left first, so its shortest routes are often not the engine's.
import { directions, lettersTo, readerOf, searcher } from './search.js';

export function labyrinth(text, mistake) {
  const input = readerOf(text);
  const [n, m] = input.numbers(2);
  const board = input.rows(n);
  const rows = n + ({ 'row-short': -1, 'row-over': 1 }[mistake] ?? 0);
  const first = board.join('').indexOf('A');

  function* movesFrom(from) {
    for (const index of [3, 2, 1, 0]) {
      const [row, col] = [from.row + directions[index][0], from.col + directions[index][1]];
      if (row < 0 || row >= rows || col < 0 || col >= m || board[row]?.[col] === '#') continue;
      yield { row, col, letter: 'URDL'[index] };
    }
  }

  const goal = searcher(mistake)({
    start: { row: Math.floor(first / m), col: first % m },
    movesFrom,
    isGoal: ({ row, col }) => board[row]?.[col] === 'B',
    keyOf: ({ row, col }) => row * m + col,
  });
  const letters = mistake === 'backwards' ? lettersTo(goal).reverse() : lettersTo(goal);
  return goal ? `YES\n${goal.steps}\n${letters.join('')}\n` : 'NO\n';
}

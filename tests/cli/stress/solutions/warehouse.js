import { directions, readerOf, searcher } from './search.js';

function topple(board, n, at, [down, right], mistake) {
  const cells = [...board];
  const isFree = (mark) =>
    mark === '.' ||
    (mark === 'E' && mistake === 'falls-on-exit') ||
    (mark === '1' && mistake === 'falls-on-fallen');
  for (let reach = 1; reach <= Number(board[at]); reach++) {
    const [row, col] = [Math.floor(at / n) + reach * down, (at % n) + reach * right];
    if (row < 0 || row >= n || col < 0 || col >= n || !isFree(board[row * n + col])) return;
    if (board[row * n + col] !== 'E') cells[row * n + col] = '1';
  }
  cells[at] = mistake === 'old-cell-stays' ? '1' : '.';
  return cells.join('');
}

function* movesFrom({ at, board }, n, mistake) {
  for (const direction of directions) {
    const [row, col] = [Math.floor(at / n) + direction[0], (at % n) + direction[1]];
    if (row < 0 || row >= n || col < 0 || col >= n) continue;
    const next = row * n + col;
    if (board[next] !== '.') yield { at: next, board };
    else if (board[at] !== '1') {
      const after = topple(board, n, at, direction, mistake);
      if (after) yield { at: next, board: after };
    }
  }
}

export function warehouse(text, mistake) {
  const [input, search] = [readerOf(text), searcher(mistake)];
  const noWay = { 'no-full-stop': 'Impossible\n', silent: '' }[mistake] ?? 'Impossible.\n';
  function keyOf({ at, board }) {
    if (mistake === 'no-cell') return board;
    return mistake === 'no-crates' ? String(at) : `${at} ${board}`;
  }
  for (let output = ''; ;) {
    const [n, row, col] = input.numbers(3);
    if (n === 0) return output;
    const goal = search({
      start: { at: (row - 1) * n + col - 1, board: input.rows(n).join('') },
      movesFrom: (state) => movesFrom(state, n, mistake),
      isGoal: (state) => state.board[state.at] === 'E',
      keyOf,
    });
    output += goal ? `${goal.steps}\n` : noWay;
    if (mistake === 'one-case') return output;
  }
}

import { directions, mistake, readNumber, readRows, search } from './search.js';

function topple(board, n, at, [down, right]) {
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

function* movesFrom({ at, board }, n) {
  for (const direction of directions) {
    const [row, col] = [Math.floor(at / n) + direction[0], (at % n) + direction[1]];
    if (row < 0 || row >= n || col < 0 || col >= n) continue;
    const next = row * n + col;
    if (board[next] !== '.') yield { at: next, board };
    else if (board[at] !== '1') {
      const after = topple(board, n, at, direction);
      if (after) yield { at: next, board: after };
    }
  }
}

function keyOf({ at, board }) {
  if (mistake === 'no-cell') return board;
  return mistake === 'no-crates' ? String(at) : `${at} ${board}`;
}

for (let n = readNumber(); n > 0; n = readNumber()) {
  const at = (readNumber() - 1) * n + readNumber() - 1;
  const goal = search({
    start: { at, board: readRows(n).join('') },
    movesFrom: (state) => movesFrom(state, n),
    isGoal: (state) => state.board[state.at] === 'E',
    keyOf,
  });
  console.log(String(goal?.steps ?? (mistake === 'no-full-stop' ? 'Impossible' : 'Impossible.')));
  if (mistake === 'one-case') break;
}

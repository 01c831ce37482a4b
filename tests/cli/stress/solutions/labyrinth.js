// Tries left first, so its shortest routes are often not the engine's.
import { directions, mistake, readNumber, readRows, search } from './search.js';

const [n, m] = [readNumber(), readNumber()];
const board = readRows(n).join('');

function* movesFrom({ at }) {
  for (const index of [3, 2, 1, 0]) {
    const [down, right] = directions[index];
    const [row, col] = [Math.floor(at / m) + down, (at % m) + right];
    if (row < 0 || row >= n || col < 0 || col >= m || board[row * m + col] === '#') continue;
    yield { at: row * m + col, letter: 'URDL'[index] };
  }
}

const goal = search({
  start: { at: board.indexOf('A') },
  movesFrom,
  isGoal: ({ at }) => board[at] === 'B',
  keyOf: ({ at }) => String(at),
});
const letters = [];
for (let node = goal; node?.parent; node = node.parent) letters.push(node.state.letter);
if (mistake !== 'backwards') letters.reverse();
console.log(goal ? `YES\n${goal.steps}\n${letters.join('')}` : 'NO');

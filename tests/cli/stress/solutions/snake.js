import { directions, mistake, readNumber, readRows, search } from './search.js';

const [n, m] = [readNumber(), readNumber()];
const board = readRows(n).join('');

function* movesFrom(body) {
  const moved = body.slice(0, -1);
  const inTheWay = { 'tail-blocks': body, 'body-ignored': [] }[mistake] ?? moved;
  for (const [down, right] of directions) {
    const [row, col] = [Math.floor(body[0] / m) + down, (body[0] % m) + right];
    if (row < 0 || row >= n || col < 0 || col >= m) continue;
    const head = row * m + col;
    if (board[head] !== '#' && !inTheWay.includes(head)) yield [head, ...moved];
  }
}

const links = Number(/^links-(\d)$/.exec(mistake)?.[1] ?? 8);
const goal = search({
  start: [...'123456789'].map((digit) => board.indexOf(digit)).filter((cell) => cell >= 0),
  movesFrom,
  isGoal: ([head]) => board[head] === '@',
  keyOf: (body) => String.fromCharCode(...body.slice(0, links + 1)),
});
console.log(String(goal?.steps ?? -1));

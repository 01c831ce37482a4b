import { directions, readerOf, searcher } from './search.js';

function crawl({ n, m, isWall, body, goal, isTailFree }, mistake) {
  function* movesFrom(cells) {
    const moved = cells.slice(0, -1);
    const inTheWay = mistake === 'body-ignored' ? [] : isTailFree ? moved : cells;
    for (const [down, right] of directions) {
      const [row, col] = [Math.floor(cells[0] / m) + down, (cells[0] % m) + right];
      if (row < 0 || row >= n || col < 0 || col >= m) continue;
      const head = row * m + col;
      if (!isWall(head) && !inTheWay.includes(head)) yield [head, ...moved];
    }
  }
  const links = Number(/^links-(\d)$/.exec(mistake)?.[1] ?? 8);
  return searcher(mistake)({
    start: body,
    movesFrom,
    isGoal: ([head]) => head === goal,
    keyOf: (cells) => String.fromCharCode(...cells.slice(0, links + 1)),
  });
}

export function snake(text, mistake) {
  const input = readerOf(text);
  const [n, m] = input.numbers(2);
  const board = input.rows(n).join('');
  const body = [...'123456789'].map((digit) => board.indexOf(digit)).filter((cell) => cell >= 0);
  const isWall = (cell) => board[cell] === '#';
  const isTailFree = mistake !== 'tail-blocks';
  const found = crawl({ n, m, isWall, body, goal: board.indexOf('@'), isTailFree }, mistake);
  return !found && mistake === 'silent' ? '' : `${found?.steps ?? -1}\n`;
}

export function holedox(text, mistake) {
  const input = readerOf(text);
  let output = '';
  for (let number = 1; ; number++) {
    const [n, m, length] = input.numbers(3);
    if (n === 0) return output;
    const cells = (count) =>
      Array.from({ length: count }, () => input.numbers(2)).map(
        ([row, col]) => (row - 1) * m + col - 1,
      );
    const body = cells(length);
    const stones = new Set(cells(input.numbers(1)[0]));
    const isWall = (cell) => stones.has(cell);
    const givesUp = mistake === 'exit-taken' && body.includes(0);
    const found = givesUp ? undefined : crawl({ n, m, isWall, body, goal: 0 }, mistake);
    output += `Case ${number}: ${found?.steps ?? -1}\n`;
  }
}

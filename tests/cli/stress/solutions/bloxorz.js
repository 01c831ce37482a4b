// The block is its two ends, which are one cell where it stands.
import { directions, readerOf, searcher } from './search.js';

function rolled([first, last], [down, right]) {
  const along = (cell, steps) => [cell[0] + steps * down, cell[1] + steps * right];
  const lead = down + right < 0 ? first : last;
  if (String(first) === String(last)) {
    return down + right < 0 ? [along(lead, 2), along(lead, 1)] : [along(lead, 1), along(lead, 2)];
  }
  const isLengthwise = (first[0] === last[0]) === (down === 0);
  return isLengthwise ? [along(lead, 1), along(lead, 1)] : [along(first, 1), along(last, 1)];
}

export function bloxorz(text, mistake) {
  const input = readerOf(text);
  for (let output = ''; ;) {
    const [rows, cols] = input.numbers(2);
    if (rows === 0) return output;
    const board = input.rows(rows);
    const markOn = ([row, col]) => board[row]?.[col];
    const isStanding = ([first, last]) => String(first) === String(last);
    const isFirm = (cell) => {
      const isNear = cell[0] >= -2 && cell[0] < rows + 2 && cell[1] >= -2 && cell[1] < cols + 2;
      return (markOn(cell) ?? (mistake === 'rolls-off' && isNear ? '.' : '#')) !== '#';
    };
    const ends = [board.join('').indexOf('X'), board.join('').lastIndexOf('X')];
    const goal = searcher(mistake)({
      start: ends.map((at) => [Math.floor(at / cols), at % cols]),
      movesFrom: (block) =>
        directions
          .map((direction) => rolled(block, direction))
          .filter((next) => next.every(isFirm) && !(isStanding(next) && markOn(next[0]) === 'E')),
      isGoal: (block) =>
        block[mistake === 'lying-wins' ? 'some' : 'every']((end) => markOn(end) === 'O'),
      keyOf: String,
    });
    output += `${goal?.steps ?? 'Impossible'}\n`;
  }
}

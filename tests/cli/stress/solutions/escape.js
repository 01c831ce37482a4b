// Reads by lines, and so counts on the blank line that the statement puts between cases.
import { directions, searcher } from './search.js';

export function escape(text, mistake) {
  const lines = text.trimEnd().split('\n');
  let output = '';
  while (lines.length > 0) {
    const [n, m, limit] = lines.shift().split(' ').map(Number);
    const board = lines
      .splice(0, n + 1)
      .slice(0, n)
      .join('');
    function* movesFrom({ at, keys }) {
      for (const [down, right] of directions) {
        const [row, col] = [Math.floor(at / m) + down, (at % m) + right];
        if (row < 0 || row >= n || col < 0 || col >= m) continue;
        const mark = board[row * m + col];
        const [key, door] = ['abcdefghij', 'ABCDEFGHIJ'].map((all) => all.indexOf(mark));
        const isLocked = door >= 0 && !(keys & (1 << door)) && mistake !== 'doors-ignored';
        if (mark === '*' || isLocked) continue;
        yield { at: row * m + col, keys: key < 0 ? keys : keys | (1 << key) };
      }
    }
    const goal = searcher(mistake)({
      start: { at: board.indexOf('@'), keys: 0 },
      movesFrom,
      isGoal: ({ at }) => board[at] === '^',
      keyOf: ({ at, keys }) => 1024 * at + keys,
    });
    output += `${goal && goal.steps < limit ? goal.steps : -1}\n`;
  }
  return output;
}

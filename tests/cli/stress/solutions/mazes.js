// The maze problems, each read and answered as its statement has it.
import { directions, readerOf, searcher } from './search.js';

const diagonals = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];
const jumps = [
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
];

const find = (rows, mark) => {
  const row = rows.findIndex((each) => each.includes(mark));
  return [row, rows[row].indexOf(mark)];
};
const farCorner = (rows) => [rows.length - 1, rows[0].length - 1];
const emptyBoard = (rows, cols) => Array(rows).fill('.'.repeat(cols));
const numberRows = (input, side) =>
  Array.from({ length: side }, () => input.numbers(side).join(''));

let staleSearch;

/** Moves are tried last first, so that a route is seldom the engine's. */
function walk({ rows, wall = '#', from = [0, 0], to, moves = directions, isGoal }, mistake) {
  const tried =
    {
      'never-back': moves.filter(([down, across]) => down >= 0 && across >= 0),
      'jump-lost': moves.slice(1),
      'no-diagonals': directions,
    }[mistake] ?? moves;
  const isOpen = ([row, col]) => (rows[row]?.[col] ?? wall) !== wall;
  if (!isOpen(from) && mistake !== 'start-untested') return undefined;
  return (mistake === 'keeps-visited' ? staleSearch : searcher(mistake))({
    start: from,
    movesFrom: ([row, col]) =>
      tried
        .map(([down, across]) => [row + down, col + across])
        .filter(isOpen)
        .reverse(),
    isGoal: isGoal ?? ((cell) => String(cell) === String(to)),
    keyOf: String,
  });
}

function cellsTo(goal, mistake) {
  const cells = [];
  for (let node = goal; node; node = node.parent) cells.push(node.state);
  if (mistake === 'start-dropped') cells.pop();
  return mistake === 'backwards' ? cells : cells.reverse();
}

const lines = (list) => list.map((line) => `${line}\n`).join('');
const counted = (input, answer) => lines(Array.from({ length: input.numbers(1)[0] }, answer));
const listsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(`[${line.replace(/\w+ =/g, '')}]`));
const between = (rows, start, goal) => ({ rows, from: find(rows, start), to: find(rows, goal) });

function untilZero(input, sizes, answer) {
  const answers = [];
  for (let size; (size = input.numbers(sizes))[0];) answers.push(answer(size));
  return lines(answers);
}

const solvers = {
  'poj-3984'(input, mistake) {
    const goal = walk({ rows: numberRows(input, 5), wall: '1', to: [4, 4] }, mistake);
    return lines(
      cellsTo(goal, mistake).map((cell) => `(${cell.join(mistake === 'no-space' ? ',' : ', ')})`),
    );
  },
  'acwing-1076'(input, mistake) {
    const rows = numberRows(input, input.numbers(1)[0]);
    const goal = walk({ rows, wall: '1', to: farCorner(rows) }, mistake);
    return lines(cellsTo(goal, mistake).map((cell) => cell.join(' ')));
  },
  'ybt-1252'(input, mistake) {
    const rows = input.rows(input.numbers(2)[0]);
    return lines([walk({ rows, to: farCorner(rows) }, mistake)?.steps + 1]);
  },
  // It prints 0 where there is no way, which the statement leaves open.
  'ybt-1254': (input, mistake) =>
    lines([walk(between(input.rows(input.numbers(2)[0]), 'S', 'T'), mistake)?.steps ?? 0]),
  'ybt-1256': (input, mistake) =>
    counted(
      input,
      () =>
        walk(between(input.rows(input.numbers(2)[0]), 'S', 'E'), mistake)?.steps ??
        (mistake === 'oops' ? 'oops!' : 'oop!'),
    ),
  'ybt-1251': (input, mistake) =>
    untilZero(
      input,
      2,
      ([rows]) => walk(between(input.rows(rows), '@', '*'), mistake)?.steps ?? -1,
    ),
  'atcoder-abc007c'(input, mistake) {
    const [height, , ...ends] = input.numbers(6);
    const [from, to] = [ends.slice(0, 2), ends.slice(2)].map((cell) => cell.map((at) => at - 1));
    return lines([walk({ rows: input.rows(height), from, to }, mistake)?.steps]);
  },
  'leetcode-1926': (_, mistake, text) =>
    lines(
      listsIn(text).map(([rows, from]) => {
        const [bottom, right] = farCorner(rows);
        const isGoal = ([row, col]) =>
          (row === 0 || col === 0 || row === bottom || col === right) &&
          (mistake === 'entrance-is-exit' || String([row, col]) !== String(from));
        return walk({ rows, wall: '+', from, isGoal }, mistake)?.steps ?? -1;
      }),
    ),
  'leetcode-1091': (_, mistake, text) =>
    lines(
      listsIn(text).map(([rows]) => {
        const goal = walk(
          { rows, wall: 1, to: farCorner(rows), moves: [...directions, ...diagonals] },
          mistake,
        );
        return goal ? goal.steps + 1 : -1;
      }),
    ),
  'poj-1915': (input, mistake) =>
    counted(input, () => {
      const [side] = input.numbers(1);
      const [from, to] = [input.numbers(2), input.numbers(2)];
      return walk({ rows: emptyBoard(side, side), from, to, moves: jumps }, mistake)?.steps ?? -1;
    }),
  'luogu-p1443'(input, mistake) {
    const [height, width, row, col] = input.numbers(4);
    const table = Array.from({ length: height }, () => Array(width).fill(-1));
    const isGoal = ([down, across], steps) => void (table[down][across] = steps);
    walk(
      { rows: emptyBoard(height, width), from: [row - 1, col - 1], moves: jumps, isGoal },
      mistake,
    );
    return lines(table.map((each) => each.join(' ')));
  },
  'acwing-188'(input, mistake) {
    const rows = input.rows(input.numbers(2)[1]);
    return lines([
      walk({ ...between(rows, 'K', 'H'), wall: '*', moves: jumps }, mistake)?.steps ?? -1,
    ]);
  },
  'poj-2251': (input, mistake) =>
    untilZero(input, 3, ([levels, height, width]) => {
      // One level under another, with a wall between.
      const rows = Array.from({ length: levels }, () => [
        ...input.rows(height),
        '#'.repeat(width),
      ]).flat();
      const moves = [[height + 1, 0], [-height - 1, 0], ...directions];
      const goal = walk({ ...between(rows, 'S', 'E'), moves }, mistake);
      if (!goal) return 'Trapped!';
      return `Escaped in ${goal.steps} ${mistake === 'minutes' ? 'minutes' : 'minute(s)'}.`;
    }),
  grid: (input, mistake) =>
    lines([walk(between(input.rows(input.numbers(2)[0]), 'S', 'T'), mistake)?.steps ?? -1]),
};

export const mazes = Object.fromEntries(
  Object.entries(solvers).map(([id, solve]) => [
    id,
    (text, mistake) => {
      staleSearch = searcher(mistake);
      return solve(readerOf(text), mistake, text);
    },
  ]),
);

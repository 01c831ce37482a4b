// Hard cases of the largest legal size, for problems on a board. Each is made when it is asked for.
import { around, dice, farthestFrom, list, square, text, walks, winding } from '../making.js';

const digits = (rows) => JSON.stringify(rows.map((row) => Array.from(row, Number)));

/** With about that many ones, at random. Two sweeps give the distances. */
function matrixDistance(ones) {
  const roll = dice();
  const rows = square(1000, () => (roll(1e6) < ones ? '1' : '0'));
  const table = rows.map((row) => Array.from(row, (mark) => (mark === '1' ? 0 : Infinity)));
  for (let sweep = 0; sweep < 2; sweep++) {
    table.forEach((line, row) => {
      for (const col of line.keys()) {
        const nearest = Math.min(table[row - 1]?.[col] ?? Infinity, line[col - 1] ?? Infinity);
        line[col] = Math.min(line[col], nearest + 1);
      }
    });
    for (const line of table.reverse()) line.reverse();
  }
  return { input: text('1000 1000', rows), expected: text(table.map((line) => line.join(' '))) };
}

const walledIn = (markAt) => (row, col) =>
  [row, col].some((line) => line === 0 || line === 999) ? '#' : markAt(row - 1, col - 1);

/** The one way out is in the far corner, so both the runner and the danger cover the board. */
const chase = (runner, danger) =>
  square(
    1000,
    walledIn(() => '.'),
    [
      [1, 1, danger],
      [2, 2, runner],
      [999, 998, '.'],
    ],
  );

function monsters() {
  const rows = chase('A', 'M');
  return { input: text('1000 1000', rows), expected: walks(rows, [2, 2], [999, 998], 997 + 996) };
}

/** The fire is a step behind Joe along one corridor of 499 rows. */
function windingFire() {
  const corridor = walledIn((row, col) => winding(row, col, 998));
  const rows = square(1000, corridor, [
    [1, 1, 'F'],
    [1, 2, 'J'],
    [999, 998, '.'],
  ]);
  return { input: text('1', '1000 1000', rows), expected: String(499 * (997 + 2)) };
}

/** They ruin every point up to (300, 300), but so late that Bessie walks them nearly all. */
function meteors() {
  const roll = dice();
  const points = list(301 * 301, (at) => [Math.floor(at / 301), at % 301]).filter(
    ([x, y]) => (x + 2 * y) % 5 === 0 || x % 300 === 0 || y % 300 === 0,
  );
  while (points.length < 50_000) points.push([roll(301), roll(301)]);
  const lines = points.map(([x, y]) => `${x} ${y} ${700 + roll(301)}`);
  return { input: text('50000', lines), expected: '302' };
}

function obstacles(removals) {
  const roll = dice();
  const rows = square(40, () => roll(2), [
    [0, 0, 0],
    [39, 39, 0],
  ]);
  return { input: text(`grid = ${digits(rows)}, k = ${removals}`), expected: '78' };
}

/** Five keys lie apart, and the sixth is behind its own lock. */
function allKeys() {
  const pairs = [...'abcde'].flatMap((key, at) => [
    [10, 3 + 5 * at, key],
    [20, 3 + 5 * at, key.toUpperCase()],
  ]);
  const rows = square(30, () => '.', [
    ...pairs,
    [0, 0, '@'],
    [29, 29, 'f'],
    [28, 29, 'F'],
    [29, 28, '#'],
  ]);
  return { input: text(`grid = ${JSON.stringify(rows)}`), expected: '-1' };
}

/** From node 0 to `goal`, where `movesOf` gives pairs of a node and a cost of 0 or 1. */
function leastCost(goal, movesOf) {
  const settled = new Set();
  for (let [cost, layer] = [0, [0]]; ; cost++) {
    const dearer = [];
    for (const node of layer) {
      if (node === goal) return cost;
      if (settled.has(node)) continue;
      settled.add(node);
      for (const [next, price] of movesOf(node)) (price ? dearer : layer).push(next);
    }
    layer = dearer;
  }
}

/** Five boards. Most wires lie across the way, so that the far corner is among the dearest. */
function wires() {
  const roll = dice();
  const boards = list(5, () => square(500, () => (roll(4) === 0 ? '\\' : '/')));
  const turns = boards.map((rows) =>
    leastCost(501 * 501 - 1, (corner) =>
      [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ].flatMap(([down, right]) => {
        const wire = rows[Math.floor(corner / 501) + down - 1]?.[(corner % 501) + right - 1];
        const next = corner + (2 * down - 1) * 501 + 2 * right - 1;
        return wire ? [[next, wire === (down === right ? '\\' : '/') ? 0 : 1]] : [];
      }),
    ),
  );
  return { input: text('5', ...boards.map((rows) => ['500 500', ...rows])), expected: text(turns) };
}

function arrows() {
  const roll = dice();
  const rows = square(100, () => 1 + roll(4));
  const cost = leastCost(100 * 100 - 1, (cell) => {
    const pointed = cell + [1, -1, 100, -100][rows[Math.floor(cell / 100)][cell % 100] - 1];
    return around(100)(cell).map((next) => [next, next === pointed ? 0 : 1]);
  });
  return { input: text(`grid = ${digits(rows)}`), expected: String(cost) };
}

/** The target is walled in, so the box goes everywhere else. */
function box() {
  const rows = square(20, () => '.', [
    [0, 0, 'S'],
    [10, 10, 'B'],
    [19, 19, 'T'],
    [18, 19, '#'],
    [19, 18, '#'],
  ]);
  return { input: text('20 20', rows, '0 0'), expected: 'Maze #1 Impossible.' };
}

/** Corridors with no loop, so that the walls stay joined, if only by their corners. */
function corridors(roll) {
  const open = new Set([17]);
  const isInside = (cell) => [cell >> 4, cell & 15].every((line) => line > 0 && line < 15);
  for (const waiting = [18, 33]; waiting.length > 0;) {
    const [cell] = waiting.splice(roll(waiting.length), 1);
    const neighbours = around(16)(cell);
    if (open.has(cell) || neighbours.filter((next) => open.has(next)).length > 1) continue;
    open.add(cell);
    waiting.push(...neighbours.filter(isInside));
  }
  return open;
}

/** Ten times the roomiest of many houses, with the homes that are the very last to be reached. */
function ghosts() {
  const roll = dice();
  const [open] = list(300, () => corridors(roll)).sort((a, b) => b.size - a.size);
  const choices = list(256, (cell) => [cell, ...around(16)(cell).filter((next) => open.has(next))]);
  const cellsOf = (state) => [state & 255, (state >> 8) & 255, state >> 16];
  const [first, second, third] = open;
  const start = first | (second << 8) | (third << 16);
  const [homes, steps] = farthestFrom(start, (state) => {
    const [a, b, c] = cellsOf(state);
    const states = [];
    for (const x of choices[a]) {
      for (const y of choices[b]) {
        if (x === y || (x === b && y === a)) continue;
        for (const z of choices[c]) {
          if (z === x || z === y || (z === a && x === c) || (z === b && y === c)) continue;
          states.push(x | (y << 8) | (z << 16));
        }
      }
    }
    return states;
  });
  const placed = [...cellsOf(start), ...cellsOf(homes)].map((cell, at) => [
    cell >> 4,
    cell & 15,
    'abcABC'[at],
  ]);
  const rows = square(16, (row, col) => (open.has(row * 16 + col) ? ' ' : '#'), placed);
  return {
    input: text(...list(10, () => ['16 16 3', ...rows]), '0 0 0'),
    expected: text(list(10, () => steps)),
  };
}

function oranges() {
  const rows = square(10, () => 1, [[0, 0, 2]]);
  return { input: text(`grid = ${digits(rows)}`), expected: '18' };
}

export const boardCases = {
  'acwing-173/many-starts': () => matrixDistance(125_000),
  'acwing-173/few-starts': () => matrixDistance(32),
  'leetcode-542/strip': () => ({
    input: text(`mat = ${digits(['0'.padEnd(10_000, '1')])}`),
    expected: JSON.stringify([list(10_000, (col) => col)]),
  }),
  'leetcode-994/full': oranges,
  'cses-1194/chase': monsters,
  'uva-11624/chase': () => ({ input: text('1', '1000 1000', chase('J', 'F')), expected: '1994' }),
  'uva-11624/winding': windingFire,
  'luogu-p2895/late': meteors,
  'leetcode-1293/most-removals': () => obstacles(1600),
  'leetcode-864/six-keys': allKeys,
  'acwing-175/five-boards': wires,
  'leetcode-1368/random': arrows,
  'poj-1475/shut-in': box,
  'uva-1601/ten-houses': ghosts,
};

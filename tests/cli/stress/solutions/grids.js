// The problems with many starts, deadlines, weights or several movers. A cell is a number.
import {
  flood,
  fromLists,
  fromWords,
  lines,
  matching,
  promised,
  times,
  within,
} from './statement.js';

function boardOf(rows, most, marks) {
  const [height, width] = [within(rows.length, 1, most), within(rows[0].length, 1, most)];
  promised(
    rows.every((row) => row.length === width),
    'the rows are of one length',
  );
  const cells = rows.flatMap((row) => [...row]).join('');
  if (marks) matching(cells, new RegExp(`^[${marks}]{${height * width}}$`));
  const all = (mark) => [...cells].flatMap((each, cell) => (each === mark ? [cell] : []));
  /** Right, left, down and up, with -1 for off the board. */
  const sides = (cell) => [
    (cell + 1) % width ? cell + 1 : -1,
    cell % width ? cell - 1 : -1,
    cell + width < cells.length ? cell + width : -1,
    cell >= width ? cell - width : -1,
  ];
  function only(mark) {
    promised(all(mark).length === 1, `there is one ${mark}`);
    return cells.indexOf(mark);
  }
  const around = (cell) => sides(cell).filter((next) => next >= 0 && cells[next] !== '#');
  return { height, width, cells, last: cells.length - 1, all, only, sides, around };
}

function drawn(input, most, marks) {
  const [height, width] = [input.number(1, most), input.number(1, most)];
  return boardOf(input.rows(height, width, marks), most);
}

function distancesTo(mark, { height, width, all, around }, mistake) {
  promised(all(mark).length > 0, `there is a ${mark}`);
  const { steps } = flood(all(mark).slice(0, mistake === 'one-source' ? 1 : undefined), around);
  return times(height, (row) => times(width, (col) => steps.get(row * width + col)));
}

/** The way to the border, ahead of what spreads. */
function flee({ all, only, sides, around }, runner, danger, mistake) {
  const sources = all(danger).slice(0, mistake === 'one-source' ? 1 : undefined);
  const { steps } = flood(sources, around);
  const unreached = mistake === 'unreached-at-once' ? 0 : Infinity;
  const lead = mistake === 'tie-won' ? 0 : 1;
  return flood(
    [only(runner)],
    (cell, time) => around(cell).filter((next) => time + lead < (steps.get(next) ?? unreached)),
    (cell) => sides(cell).includes(-1),
  );
}

/** For moves that cost 0 or 1. What is free joins the layer, and the rest waits for the next. */
function cheapest(goal, movesFrom, mistake) {
  const settled = new Set();
  const queued = new Set([0]);
  for (let [cost, layer, later] = [0, [0], []]; layer.length > 0; cost++) {
    while (layer.length > 0) {
      const node = layer.pop();
      if (node === goal) return cost;
      if (settled.has(node)) continue;
      settled.add(node);
      for (const [next, isFree] of movesFrom(node)) {
        if (mistake === 'settled-when-pushed' && queued.size === queued.add(next).size) continue;
        (isFree ? layer : later).push(next);
      }
    }
    [layer, later] = [later, []];
  }
  return undefined;
}

/** Relaxes until nothing improves. A push outweighs any walk. */
function pushBox({ cells, only, sides }, mistake) {
  const isFree = (cell) => cell >= 0 && cells[cell] !== '#';
  const target = only('T');
  const queue = [{ you: only('S'), box: only('B'), cost: 0, route: '' }];
  const costs = new Map();
  let best;
  for (const { you, box, cost, route } of queue) {
    if (cost > costs.get(you * 400 + box) || cost >= best?.cost) continue;
    if (box === target) best = { cost, route };
    sides(you).forEach((next, way) => {
      const pushes = next === box;
      const moved = pushes ? sides(box)[way] : box;
      const price = cost + (pushes && mistake !== 'weights-ignored' ? 1e6 : 1);
      if (!isFree(next) || !isFree(moved) || price >= costs.get(next * 400 + moved)) return;
      costs.set(next * 400 + moved, price);
      const letter = (pushes ? 'EWSN' : 'ewsn')[way];
      queue.push({ you: next, box: moved, cost: price, route: route + letter });
    });
  }
  return best?.route ?? 'Impossible.';
}

function checkHouse({ width, cells, all, sides, around }) {
  const walls = all('#');
  const isWall = (cell) => cells[cell] === '#';
  for (const cell of [...cells].keys()) {
    promised(isWall(cell) || !sides(cell).includes(-1), 'the border is wall');
    const block = [cell, cell + 1, cell + width, cell + width + 1];
    promised(block.some(isWall), 'every 2×2 block holds a wall');
  }
  const corridors = flood([cells.indexOf('a')], around).steps;
  promised(corridors.size === cells.length - walls.length, 'the corridors are connected');
  const joined = flood([0], (cell) => sides(cell).filter(isWall)).steps;
  promised(joined.size === walls.length, 'the walls are connected');
}

/** Ghosts that are lacking wait in cells 0 and 1, which are walls with walls all round. */
function haunt({ cells, only, around }, ghosts, mistake) {
  const near = times(cells.length, (cell) => (cell < 2 ? [cell] : [cell, ...around(cell)]));
  const stateOf = (marks) =>
    times(3, (at) => (at < ghosts ? only(marks[at]) : at - 1)).reduce((all, at) => all * 256 + at);
  const clash = (from, to, otherFrom, otherTo) =>
    to === otherTo || (to === otherFrom && otherTo === from && mistake !== 'swaps');
  const [goal, seen] = [stateOf('ABC'), new Uint8Array(cells.length << 16)];
  for (let [steps, layer] = [0, [stateOf('abc')]]; layer.length > 0; steps++) {
    if (layer.includes(goal)) return steps;
    const next = [];
    for (const state of layer) {
      const [a, b, c] = [state >> 16, (state >> 8) & 255, state & 255];
      for (const x of near[a]) {
        for (const y of near[b].filter((to) => !clash(a, x, b, to))) {
          for (const z of near[c]) {
            const to = (x << 16) | (y << 8) | z;
            if (seen[to] || clash(a, x, c, z) || clash(b, y, c, z)) continue;
            seen[to] = 1;
            next.push(to);
          }
        }
      }
    }
    layer = next;
  }
  return promised(false, 'every case has an answer');
}

export const grids = {
  'acwing-173': fromWords((input, mistake) =>
    // As published solutions do, it ends each line with a space.
    distancesTo('1', drawn(input, 1000, '01'), mistake).map((row) => `${row.join(' ')} `),
  ),
  'leetcode-542': fromLists('mat', ({ mat }, mistake) => {
    within(mat.flat().length, 1, 10_000);
    return distancesTo('0', boardOf(mat, 10_000, '01'), mistake);
  }),
  'leetcode-994': fromLists('grid', ({ grid }, mistake) => {
    const { cells, all, around } = boardOf(grid, 10, '012');
    const { steps } = flood(all('2'), (cell) => around(cell).filter((at) => cells[at] === '1'));
    if (all('1').some((cell) => !steps.has(cell))) return -1;
    return Math.max(-1, ...steps.values()) + Number(!steps.size || mistake === 'last-round');
  }),
  'cses-1194': fromWords((input, mistake) => {
    const board = drawn(input, 1000, '.#AM');
    const { route, length } = flee(board, 'A', 'M', mistake);
    if (!route) return ['NO'];
    const letters = times(length, (at) => 'RLDU'[board.sides(route[at]).indexOf(route[at + 1])]);
    return ['YES', length, letters.join('')];
  }),
  'uva-11624': fromWords((input, mistake) =>
    times(input.number(1, Infinity), () => {
      const { length } = flee(drawn(input, 1000, '.#JF'), 'J', 'F', mistake);
      return length === undefined ? 'IMPOSSIBLE' : length + 1;
    }),
  ),
  'luogu-p2895': fromWords((input, mistake) => {
    const { around } = boardOf(Array(303).fill('.'.repeat(303)), 303);
    const ruin = new Map();
    times(input.number(1, 50_000), () => {
      const hit = input.number(0, 300) * 303 + input.number(0, 300);
      const time = input.number(0, 1000);
      for (const cell of [hit, ...around(hit)]) {
        if (mistake === 'later-overwrites' || !(ruin.get(cell) < time)) ruin.set(cell, time);
      }
    });
    const lead = mistake === 'tie-won' ? 0 : 1;
    // Like many that the judge accepts, it does not ask whether the origin is ruined at time 0.
    const { length } = flood(
      [0],
      (cell, time) => around(cell).filter((next) => time + lead < (ruin.get(next) ?? Infinity)),
      (cell) => !ruin.has(cell),
    );
    return [length ?? -1];
  }),
  'leetcode-1293': fromLists('grid k', ({ grid, k }, mistake) => {
    const { cells, last, around } = boardOf(grid, 40, '01');
    promised(cells[0] === '0' && cells[last] === '0', 'the corners are empty');
    const mostLeft = new Map([[0, within(k, 1, cells.length)]]);
    const queue = [[0, k, 0]];
    for (const [cell, left, steps] of queue) {
      if (cell === last) return steps;
      for (const next of around(cell)) {
        if (left - cells[next] <= (mostLeft.get(next) ?? -1)) continue;
        mostLeft.set(next, mistake === 'cell-alone' ? k : left - cells[next]);
        queue.push([next, left - cells[next], steps + 1]);
      }
    }
    return -1;
  }),
  'leetcode-864': fromLists('grid', ({ grid }, mistake) => {
    const { cells, only, around } = boardOf(grid, 30, '.#@a-fA-F');
    const pairs = within(cells.replace(/[.#@]/g, '').length / 2, 1, 6);
    times(pairs, (at) => [only('abcdef'[at]), only('ABCDEF'[at])]);
    const bit = (marks, cell) =>
      marks.includes(cells[cell]) ? 1 << marks.indexOf(cells[cell]) : 0;
    const { length } = flood(
      [only('@') * 64],
      (state) =>
        around(state >> 6)
          .filter((next) => !(bit('ABCDEF', next) & ~state))
          .filter((next) => mistake !== 'start-blocked' || cells[next] !== '@')
          .map((next) => (next * 64) | (state & 63) | bit('abcdef', next)),
      (state) => (state & 63) === 2 ** pairs - 1,
    );
    return length ?? -1;
  }),
  'acwing-175': fromWords((input, mistake) =>
    times(input.number(1, 5), () => {
      const { height, width, cells } = drawn(input, 500, '/\\\\');
      function* movesFrom(corner) {
        const [row, col] = [corner >> 9, corner & 511];
        for (const [down, across] of times(4, (at) => [at >> 1, at & 1])) {
          const [r, c] = [row + down - 1, col + across - 1];
          if (r < 0 || c < 0 || r >= height || c >= width) continue;
          const isAlong = cells[r * width + c] === (down === across ? '\\' : '/');
          yield [(r + down) * 512 + c + across, isAlong];
        }
      }
      return cheapest(height * 512 + width, movesFrom, mistake) ?? 'NO SOLUTION';
    }),
  ),
  'leetcode-1368': fromLists('grid', ({ grid }, mistake) => {
    const { cells, last, sides } = boardOf(grid, 100, '1-4');
    const movesFrom = (cell) =>
      sides(cell)
        .map((next, way) => [next, way + 1 === Number(cells[cell])])
        .filter(([next]) => next > (mistake === 'never-back' ? cell : -1));
    return cheapest(last, movesFrom, mistake);
  }),
  'poj-1475': fromWords((input, mistake) => {
    const answers = [];
    for (let height; (height = input.number(0, 20));) {
      const board = boardOf(input.rows(height, input.number(1, 20), '.#SBT'), 20);
      answers.push(`Maze #${answers.length + 1}\n${pushBox(board, mistake)}\n`);
    }
    input.number(0, 0);
    return answers;
  }),
  'uva-1601'(text, mistake) {
    const rest = text.split('\n');
    const answers = [];
    for (let header; (header = rest.shift()) !== '0 0 0';) {
      const [width, height, ghosts] = header.split(' ').map(Number);
      const marks = 'aAbBcC'.slice(0, 2 * within(ghosts, 1, 3));
      const house = boardOf(rest.splice(0, within(height, 4, 16)), 16, `# ${marks}`);
      promised(house.width === within(width, 4, 16), 'the width comes first');
      checkHouse(house);
      answers.push(haunt(house, ghosts, mistake));
    }
    promised(answers.length <= 10 && rest.join('') === '', 'at most 10 cases');
    return lines(answers);
  },
};

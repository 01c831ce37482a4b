// Hard cases of the largest legal size, for problems with no board. Each is made when it is asked for.
import { around, dice, farthestFrom, list, text } from '../making.js';

const fixed = (input, expected) => () => ({ input: text(input), expected });

const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/** Every case with the largest bottle, in one file. The statement does not limit their number. */
function cola() {
  const cases = list(99, (at) => [100, at + 1, 99 - at]);
  const pours = cases
    .map(([all, a, b]) => all / gcd(a, b))
    .map((parts) => (parts % 2 ? 'NO' : parts - 1));
  return {
    input: text(
      cases.map((each) => each.join(' ')),
      '0 0 0',
    ),
    expected: text(pours),
  };
}

/** The longest list of operations. Any is right if it replays. */
function pots() {
  const sizes = [99, 100];
  function expected(output) {
    const [count, ...operations] = output.trim().split('\n');
    const held = [0, 0];
    for (const operation of operations) {
      const [from, to] = operation.match(/\d/g)?.map((pot) => pot - 1) ?? [];
      const poured = Math.min(held[from], sizes[to] - held[to]);
      if (to === undefined) held[from] = operation.startsWith('FILL') ? sizes[from] : 0;
      else [held[from], held[to]] = [held[from] - poured, held[to] + poured];
    }
    return count === '196' && operations.length === 196 && held.includes(50);
  }
  return { input: text('99 100 50'), expected };
}

function ringOfTiles() {
  const [board, steps] = farthestFrom('123804765', (tiles) =>
    around(3)(tiles.indexOf('0')).map((cell) =>
      tiles.replace('0', '_').replace(tiles[cell], '0').replace('_', tiles[cell]),
    ),
  );
  return { input: text(board), expected: String(steps) };
}

function magicSquares() {
  const orders = { A: '76543210', B: '30125674', C: '06134257' };
  const routes = new Map([['12345678', '']]);
  for (const [sheet, route] of routes) {
    for (const [letter, order] of Object.entries(orders)) {
      const next = Array.from(order, (at) => sheet[at]).join('');
      if (!routes.has(next)) routes.set(next, route + letter);
    }
  }
  const [target, route] = [...routes].at(-1);
  return { input: text([...target].join(' ')), expected: text(route.length, route) };
}

/** Computer n has no link, so all the others are searched. */
function randomNetwork() {
  const roll = dice();
  const links = new Set(['1 2']);
  while (links.size < 200_000) {
    const [a, b] = [1 + roll(99_999), 1 + roll(99_999)];
    if (a < b) links.add(`${a} ${b}`);
  }
  return { input: text('100000 200000', [...links]), expected: 'IMPOSSIBLE' };
}

/** The one route holds every computer, in a scattered order. */
function chain() {
  const route = [...list(99_999, (at) => 1 + ((at * 7919) % 99_999)), 100_000];
  const links = list(99_999, (at) => `${route[at]} ${route[at + 1]}`);
  return { input: text('100000 99999', links), expected: text(100_000, route) };
}

/** Eight of the 500 dead ends shut the target in. */
function lock() {
  const walls = [1, 10, 100, 1000].flatMap((unit) => [5555 - unit, 5555 + unit]);
  const ends = [...walls, ...list(492, (at) => 1001 + 18 * at)].map(String);
  return { input: text(`deadends = ${JSON.stringify(ends)}, target = "5555"`), expected: '-1' };
}

/** Words of ten letters, most with 50 neighbours or more, and a last word that has none. */
function ladder() {
  const letter = (digit) => String.fromCharCode(97 + parseInt(digit, 26));
  const words = list(4999, (at) => at.toString(26).padStart(10, '0').replace(/./g, letter));
  const [first, last] = [words[0], 'z'.repeat(10)];
  const input = `beginWord = "${first}", endWord = "${last}", wordList = ${JSON.stringify([...words, last])}`;
  return { input: text(input), expected: '0' };
}

export const listCases = {
  'poj-3278/walk-back': fixed('100000 0', '100000'),
  'luogu-p1135/every-floor': fixed(['200 1 200', list(200, () => 1).join(' ')], '199'),
  'poj-3414/longest': pots,
  'hdu-1495/full-bottles': cola,
  'luogu-p1379/farthest': ringOfTiles,
  'leetcode-773/farthest': fixed('board = [[4,5,0],[1,2,3]]', '21'),
  'acwing-1107/farthest': magicSquares,
  'cses-1667/random': randomNetwork,
  'cses-1667/chain': chain,
  'leetcode-752/shut-in': lock,
  'poj-3126/farthest': fixed(['100', ...list(100, () => '2441 9199')], text(list(100, () => 8))),
  'leetcode-127/dense': ladder,
  // Strings may grow without end, so no case is the largest, and neither goal here can be written.
  // In the first no rule shortens a string, as in the judge's heaviest known case.
  'luogu-p1032/growing': fixed(
    [`${'a'.repeat(8)} ${'z'.repeat(16)}`, 'a ab', 'a ba'],
    'NO ANSWER!',
  ),
  // In the second one does, so that no string can be passed over.
  'luogu-p1032/shrinking-too': fixed(
    ['aaaabbbbccccaaaabbbb z', 'ab ba', 'bc cb', 'ca ac', 'b bb', 'ccc cc', 'ac acc'],
    'NO ANSWER!',
  ),
};

// The problems with no map to walk on.
import { flood, fromLists, fromWords, matching, promised, times, within } from './statement.js';

function search(start, goal, movesFrom, mistake) {
  const found = flood([start], movesFrom, (state) => state === goal);
  return mistake === 'needs-a-move' && start === goal ? {} : found;
}

const areDistinct = (list) => new Set(list).size === list.length;
const greatestDivisor = (a, b) => (b ? greatestDivisor(b, a % b) : a);
const changes = (word, at, marks) =>
  [...marks].map((mark) => word.slice(0, at) + mark + word.slice(at + 1));

const sliding = (mistake) => (tiles) => {
  const blank = tiles.indexOf('0');
  const wraps = mistake === 'wraps';
  return [-3, 3, blank % 3 || wraps ? -1 : NaN, blank % 3 < 2 || wraps ? 1 : NaN]
    .flatMap((offset) => tiles[blank + offset] ?? [])
    .map((tile) => tiles.replace(tile, '_').replace('0', tile).replace('_', '0'));
};

/** Each as the places, clockwise, that the tiles come from. */
const turns = { A: '76543210', B: '30125674', C: '06134257' };
const turned = (sheet, letter) => turns[letter].replace(/./g, (from) => sheet[from]);

const primes = new Set(
  times(9000, (at) => at + 1000)
    .filter((number) => times(98, (at) => at + 2).every((divisor) => number % divisor))
    .map(String),
);

export const noBoard = {
  'poj-3278': fromWords((input, mistake) => {
    const [farmer, cow] = times(2, () => input.number(0, 100_000));
    const movesFrom = (x) => [x - 1, x + 1, 2 * x].filter((to) => to >= 0 && to <= 100_000);
    return [search(farmer, cow, movesFrom, mistake).length ?? -1];
  }),
  'luogu-p1135': fromWords((input, mistake) => {
    const floors = input.number(1, 200);
    const [from, to] = times(2, () => input.number(1, floors));
    const jumps = times(floors, () => input.number(0, floors));
    const lowest = mistake === 'floor-1-lost' ? 2 : 1;
    const movesFrom = (floor) =>
      [floor + jumps[floor - 1], floor - jumps[floor - 1]].filter(
        (next) => next >= lowest && next <= floors,
      );
    return [search(from, to, movesFrom).length ?? -1];
  }),
  // It tries the operations last first, so that its list is seldom the engine's.
  'poj-3414': fromWords((input, mistake) => {
    const [a, b] = times(2, () => input.number(1, 100));
    const wanted = input.number(1, Math.max(a, b));
    const names = ['POUR(2,1)', 'POUR(1,2)', 'DROP(2)', 'DROP(1)', 'FILL(2)', 'FILL(1)'];
    function movesFrom(state) {
      const [x, y] = [state >> 7, state & 127];
      const [back, forth] = [Math.min(y, a - x), Math.min(x, b - y)];
      const poured = [state + 127 * back, state - 127 * forth];
      return [...poured, x * 128, y, x * 128 + b, a * 128 + y];
    }
    const isGoal = (state) => state >> 7 === wanted || (state & 127) === wanted;
    const { route, length } = flood([0], movesFrom, isGoal);
    if (!route) return ['impossible'];
    const list = times(length, (at) => names[movesFrom(route[at]).indexOf(route[at + 1])]);
    return [length, ...(mistake === 'backwards' ? list.reverse() : list)];
  }),
  // The formula, with no search at all.
  'hdu-1495': fromWords((input, mistake) => {
    const answers = [];
    for (let bottle; (bottle = input.number(0, 100));) {
      const cups = times(2, () => input.number(1, 99));
      promised(cups[0] + cups[1] === bottle, 'S = N + M');
      const parts = bottle / greatestDivisor(...cups);
      answers.push((mistake === 'odd-alone-fails' ? bottle : parts) % 2 ? 'NO' : parts - 1);
    }
    times(2, () => input.number(0, 0));
    return answers;
  }),
  'luogu-p1379': fromWords((input, mistake) => {
    const tiles = input.word(/^[0-8]{9}$/);
    promised(areDistinct([...tiles]), 'each tile comes once');
    const { length } = search(tiles, '123804765', sliding(mistake));
    promised(length !== undefined, 'the goal can be reached');
    return [length];
  }),
  'leetcode-773': fromLists('board', ({ board }, mistake) => {
    const tiles = matching(board.map((row) => row.join('')).join(), /^[0-5]{3},[0-5]{3}$/);
    promised(areDistinct([...tiles]), 'each tile comes once');
    return search(tiles.replace(',', ''), '123450', sliding(mistake), mistake).length ?? -1;
  }),
  'acwing-1107': fromWords((input, mistake) => {
    const tiles = times(8, () => input.number(1, 8));
    promised(areDistinct(tiles), 'each tile comes once');
    if (mistake === 'bottom-row-forwards') tiles.push(...tiles.splice(4).reverse());
    const order = mistake === 'not-first' ? ['C', 'B', 'A'] : ['A', 'B', 'C'];
    const movesFrom = (sheet) => order.map((letter) => turned(sheet, letter));
    const { route, length } = search('12345678', tiles.join(''), movesFrom);
    const letters = times(length, (at) => order[movesFrom(route[at]).indexOf(route[at + 1])]);
    return length > 0 ? [length, letters.join('')] : [0];
  }),
  // It searches from the far end, so that its route is seldom the engine's.
  'cses-1667': fromWords((input, mistake) => {
    const computers = input.number(2, 100_000);
    const links = times(computers + 1, () => new Set());
    times(input.number(1, 200_000), () => {
      const [a, b] = times(2, () => input.number(1, computers));
      promised(a !== b && !links[a].has(b), 'the graph is simple');
      links[a].add(b);
      links[b].add(a);
    });
    const { route } = search(computers, 1, (computer) => links[computer]);
    if (!route) return ['IMPOSSIBLE'];
    if (mistake !== 'backwards') route.reverse();
    return [route.length - Number(mistake === 'links-counted'), `${route.join(' ')} `];
  }),
  'leetcode-752': fromLists('deadends target', ({ deadends, target }, mistake) => {
    within(deadends.length, 1, 500);
    for (const code of [...deadends, target]) matching(code, /^\d{4}$/);
    const dead = new Set(deadends);
    promised(!dead.has(target), 'the target is no dead end');
    if (dead.has('0000') && mistake !== 'start-untested') return -1;
    const near = (digit) => [(digit + 1) % 10, (digit + 9) % 10];
    const movesFrom = (code) =>
      times(4, (at) => changes(code, at, near(Number(code[at]))))
        .flat()
        .filter((next) => !dead.has(next));
    return search('0000', target, movesFrom, mistake).length ?? -1;
  }),
  'poj-3126': fromWords((input, mistake) =>
    times(input.number(1, 100), () => {
      const [from, to] = times(2, () => input.word(/^\d{4}$/));
      promised(primes.has(from) && primes.has(to), 'both are prime');
      const isSmallPrime = (number) =>
        number > 1 && times(30, (at) => at + 2).every((by) => by >= number || number % by);
      const isAllowed = (next) =>
        primes.has(next) || (mistake === 'leading-zero' && next < 1000 && isSmallPrime(+next));
      const movesFrom = (prime) => times(4, (at) => changes(prime, at, '0123456789')).flat();
      return search(from, to, (prime) => movesFrom(prime).filter(isAllowed)).length;
    }),
  ),
  'leetcode-127': fromLists('beginWord endWord wordList', (given, mistake) => {
    const { beginWord, endWord, wordList } = given;
    const shape = new RegExp(`^[a-z]{${within(beginWord.length, 1, 10)}}$`);
    for (const word of [beginWord, endWord, ...wordList]) matching(word, shape);
    within(wordList.length, 1, 5000);
    promised(areDistinct(wordList) && beginWord !== endWord, 'the words differ');
    const words = new Set(mistake === 'end-unlisted' ? [...wordList, endWord] : wordList);
    const movesFrom = (word) =>
      times(word.length, (at) => changes(word, at, 'abcdefghijklmnopqrstuvwxyz'))
        .flat()
        .filter((next) => words.has(next));
    const { route = [] } = search(beginWord, endWord, movesFrom);
    return route.slice(mistake === 'links-counted' ? 1 : 0).length;
  }),
  'luogu-p1032': fromWords((input, mistake) => {
    const pairs = [];
    while (!input.isOver()) pairs.push(times(2, () => input.word(/^\S{1,20}$/)));
    const [[start, goal], ...rules] = pairs;
    within(rules.length, 0, 6);
    function* movesFrom(text, steps) {
      for (const [from, to] of steps < 10 || mistake === 'no-limit' ? rules : []) {
        for (let at = text.indexOf(from); at >= 0; at = text.indexOf(from, at + 1)) {
          yield text.slice(0, at) + to + text.slice(at + from.length);
          if (mistake === 'first-match-only') break;
        }
      }
    }
    return [search(start, goal, movesFrom).length ?? 'NO ANSWER!'];
  }),
};

// The search that the test solutions share. It owes nothing to the engine. Each solution takes the
// name of a mistake as its argument, and is right without one.
import { readFileSync } from 'node:fs';

export const mistake = process.argv[2];

const words = readFileSync(0, 'utf8').split(/\s+/).filter(Boolean).reverse();
export const readWord = () => words.pop();
export const readNumber = () => Number(words.pop());
export const readRows = (count) => Array.from({ length: count }, readWord);

/** Up, right, down and left. */
export const directions = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

function hashOf(key) {
  let hash = 0;
  for (const character of key) hash = (hash * 131 + character.charCodeAt(0)) % 101;
  return hash;
}

const visited = new Set();

/** The first goal reached, as { state, steps, parent }, or nothing. `keyOf` gives a string. */
export function search({ start, movesFrom, isGoal, keyOf }) {
  if (mistake !== 'keeps-visited') visited.clear();
  const traceOf = (state) => (mistake === 'trusted-hash' ? hashOf(keyOf(state)) : keyOf(state));
  const queue = [{ state: start, steps: 0 }];
  visited.add(traceOf(start));
  for (const parent of queue) {
    if (isGoal(parent.state)) return parent;
    for (const state of movesFrom(parent.state)) {
      const trace = traceOf(state);
      if (mistake !== 'no-visited' && visited.has(trace)) continue;
      visited.add(trace);
      queue.push({ state, steps: parent.steps + 1, parent });
    }
    // Right, but it takes minutes where there are very many states.
    if (mistake === 'slow' && queue.length > 25_000) sleep(100);
    if (mistake === 'short-queue' && queue.length > 25_000) throw new RangeError('queue overflow');
  }
  return undefined;
}

function sleep(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

// The search that the test solutions share. It owes nothing to the engine. Each solution turns input
// into output, with the mistake that it is given the name of, and is right without one.

/** Up, right, down and left. */
export const directions = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export function readerOf(text) {
  const words = text.split(/\s+/).filter(Boolean).reverse();
  return {
    isOver: () => words.length === 0,
    numbers: (count) => Array.from({ length: count }, () => Number(words.pop())),
    rows: (count) => Array.from({ length: count }, () => words.pop()),
  };
}

function hashOf(key) {
  let hash = 0;
  for (const character of String(key)) hash = (hash * 131 + character.charCodeAt(0)) % 101;
  return hash;
}

/** Gives a function that finds the first goal, as { state, steps, parent }, or nothing. */
export function searcher(mistake) {
  const visited = new Set();
  const longestQueue = { 'short-queue': 25_000, 'no-visited': 600_000 }[mistake] ?? Infinity;
  return ({ start, movesFrom, isGoal, keyOf }) => {
    if (mistake !== 'keeps-visited') visited.clear();
    const traceOf = (state) => (mistake === 'trusted-hash' ? hashOf(keyOf(state)) : keyOf(state));
    const queue = [{ state: start, steps: 0 }];
    visited.add(traceOf(start));
    for (const parent of queue) {
      if (isGoal(parent.state, parent.steps)) {
        return {
          ...parent,
          steps: parent.steps + ({ 'one-more': 1, 'one-less': -1 }[mistake] ?? 0),
        };
      }
      for (const state of movesFrom(parent.state)) {
        const trace = mistake === 'no-visited' ? NaN : traceOf(state);
        if (mistake !== 'no-visited' && visited.has(trace)) continue;
        visited.add(trace);
        queue.push({ state, steps: parent.steps + 1, parent });
      }
      if (queue.length > longestQueue) throw new RangeError('queue overflow');
      if (mistake === 'slow' && queue.length > 25_000) throw new Error('time-out');
    }
    return undefined;
  };
}

/** The letters of the states from the start to a goal. */
export function lettersTo(goal) {
  const letters = [];
  for (let node = goal; node?.parent; node = node.parent) letters.push(node.state.letter);
  return letters.reverse();
}

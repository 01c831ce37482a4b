// Reads input as a statement has it, and throws where the input breaks one of its promises.
import { readerOf } from './search.js';

export function promised(isKept, promise) {
  if (!isKept) throw new Error(`broken promise: ${promise}`);
}

export function within(value, least, most) {
  const isKept = Number.isInteger(value) && value >= least && value <= most;
  promised(isKept, `${value} is from ${least} to ${most}`);
  return value;
}

export function matching(word, pattern) {
  promised(pattern.test(word ?? ''), `${word} matches ${pattern}`);
  return word;
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const lines = (list) => list.map((line) => `${line}\n`).join('');

/** For words and numbers that fill the whole file. */
export const fromWords = (solve) => (text, mistake) => {
  const input = readerOf(text);
  const number = (least, most) => within(input.numbers(1)[0], least, most);
  const word = (pattern) => matching(input.rows(1)[0], pattern);
  const rows = (height, width, marks) => {
    const pattern = new RegExp(`^[${marks}]{${width}}$`);
    return times(height, () => word(pattern));
  };
  const output = lines(solve({ number, word, rows, isOver: input.isOver }, mistake));
  promised(input.isOver(), 'nothing follows the last case');
  return output;
};

/** For LeetCode: a case a line, whose arguments have these names. */
export const fromLists = (names, solve) => (text, mistake) =>
  lines(
    text
      .trim()
      .split('\n')
      .map((line) => {
        const given = JSON.parse(`{${line.replace(/(\w+) =/g, '"$1":')}}`);
        promised(Object.keys(given).join(' ') === names, `the arguments are ${names}`);
        return JSON.stringify(solve(given, mistake));
      }),
  );

/** The distance of each state that is reached, up to the first goal. States are numbers or text. */
export function flood(starts, movesFrom, isGoal = () => false) {
  const steps = new Map(starts.map((start) => [start, 0]));
  const parents = new Map();
  for (const [state, depth] of steps) {
    if (isGoal(state)) {
      const route = [];
      for (let at = state; at !== undefined; at = parents.get(at)) route.push(at);
      return { steps, length: depth, route: route.reverse() };
    }
    for (const next of movesFrom(state, depth)) {
      if (steps.has(next)) continue;
      steps.set(next, depth + 1);
      parents.set(next, state);
    }
  }
  return { steps };
}

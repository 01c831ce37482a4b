// The inputs that are timed. A case is named PUZZLE/NAME.
import { readFileSync } from 'node:fs';
import { largestCases } from './largest-cases.js';

const words = (text) => text.trim().split(/\s+/);

/**
 * A case made by code. `expected` is the judge's output, or a function that says whether an output
 * is right where several are. Without `states`, the first search's count binds the others.
 */
export function made(name, { input, expected, states }) {
  const matches = (output) => words(output).join(' ') === words(expected).join(' ');
  const accepts = typeof expected === 'function' ? expected : matches;
  return { name, puzzle: name.split('/')[0], input, expected, accepts, states };
}

/** A case in tests/cases. */
export function stored(name, overrides = {}) {
  const read = (type) => readFileSync(new URL(`../cases/${name}.${type}`, import.meta.url), 'utf8');
  const states = words(read('layers')).reduce((sum, size) => sum + Number(size), 0);
  return made(name, { input: read('in'), expected: read('out'), states, ...overrides });
}

/** The case on which queries and the page are measured, and one like it of a tenth the size. */
export const largest = stored('warehouse/exhaust-62m');
export const tenthOfLargest = stored('warehouse/exhaust-6m');

export const cases = [
  stored('snake/random'),
  stored('snake/heavy'),
  stored('warehouse/random'),
  stored('warehouse/long'),
  tenthOfLargest,
  largest,
  ...Object.entries(largestCases).map(([name, each]) => made(name, each)),
];

// The programs that are timed. Each reads judge input and prints the judge's output.
import { fileURLToPath } from 'node:url';

export const nativeFolder = 'build/bench/tests/bench';
const wasmSearch = fileURLToPath(new URL('engine/search.js', import.meta.url));

// A tree node and a queue entry take about 100 bytes a state, and a microsecond or two.
const mostTextbookStates = 20e6;

/** One of our searches, which times itself and reports as JSON on standard error. */
const search = (name, command, more) => ({
  name,
  solves: () => true,
  timesItself: true,
  command: (puzzle, memoryMb) => [...command, puzzle, String(memoryMb)],
  ...more,
});
const wasm = (method) => [process.execPath, wasmSearch, method];
const native = (method) => [`${nativeFolder}/native_search`, method];

/** Any solution to one puzzle, which is timed from outside. */
export const solution = (name, puzzle, command) => ({
  name,
  solves: (id) => id === puzzle,
  command: () => command,
});

/** The solution in native/yardsticks/PUZZLE.cpp. */
const yardstick = (puzzle, name = 'plain array, native') =>
  solution(name, puzzle, [`${nativeFolder}/${puzzle.replace('-', '_')}_yardstick`]);

export const yardsticks = [
  yardstick('labyrinth'),
  yardstick('bloxorz'),
  yardstick('escape'),
  yardstick('holedox'),
  yardstick('eight', 'hash set, native'),
  ...[
    'acwing-175',
    'leetcode-1368',
    'poj-1475',
    'uva-1601',
    'cses-1667',
    'poj-3278',
    'hdu-1495',
  ].map((problem) => yardstick(problem)),
  yardstick('luogu-p1032', 'hash set, native'),
];

// For any other puzzle the default search is the plain one, which is not timed twice.
const puzzlesWithSets = ['warehouse', 'snake', 'holedox', 'escape'];
const puzzlesWithDeque = ['acwing-175', 'leetcode-1368'];

const hasSets = { solves: (id) => puzzlesWithSets.includes(id) };

/** The first that solves a puzzle is what the page runs, and the others are compared with it. */
export const contenders = [
  search('set-wise, WebAssembly', wasm('usual'), hasSets),
  search('deque, WebAssembly', wasm('usual'), { solves: (id) => puzzlesWithDeque.includes(id) }),
  search('plain, WebAssembly', wasm('plain')),
  search('set-wise, native', native('setwise'), hasSets),
  search('plain, native', native('plain')),
  search('`std::set`, native', native('textbook'), {
    whySkip: (states) => states > mostTextbookStates && 'it would take minutes and gigabytes',
  }),
  ...yardsticks,
];

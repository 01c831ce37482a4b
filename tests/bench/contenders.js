// The programs that are timed. Each reads judge input and prints the judge's output.
import { fileURLToPath } from 'node:url';

export const nativeFolder = 'build/bench/tests/bench';
const wasmSearch = fileURLToPath(new URL('engine/search.js', import.meta.url));

// A tree node and a queue entry take about 100 bytes a state, and a microsecond or two.
const mostTextbookStates = 20e6;

/** One of our searches, which times itself and reports as JSON on standard error. */
const search = (name, command, more) => ({
  name,
  timesItself: true,
  command: (puzzle, memoryMb) => [...command, puzzle, String(memoryMb)],
  ...more,
});
const wasm = (method) => [process.execPath, wasmSearch, method];
const native = (method) => [`${nativeFolder}/native_search`, method];

/** Any solution to one puzzle, which is timed from outside. */
export const solution = (name, puzzle, command) => ({ name, puzzle, command: () => command });

/** The solution in yardsticks/PUZZLE.cpp. */
export const yardstick = (puzzle, name = 'plain array, native') =>
  solution(name, puzzle, [`${nativeFolder}/${puzzle}_yardstick`]);

/** What the page runs, and every other row is compared with. */
export const reference = search('set-wise, WebAssembly', wasm('setwise'));

export const contenders = [
  reference,
  search('set-wise, native', native('setwise')),
  search('plain, WebAssembly', wasm('plain')),
  search('plain, native', native('plain')),
  search('`std::set`, native', native('textbook'), {
    whySkip: (states) => states > mostTextbookStates && 'it would take minutes and gigabytes',
  }),
];

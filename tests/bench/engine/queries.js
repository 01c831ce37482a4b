// node queries.js PUZZLE BUDGET_MB
// Searches the case on standard input, then prints as JSON the time of each query, by kind.
import { text } from 'node:stream/consumers';
import { greatest, group, least, range, sum } from 'd3-array';
import { loadEngine, readOptions, statesPerCall } from './load.js';

const pageSize = 24;
const deepStates = 8;

const [puzzleId, memoryMb] = process.argv.slice(2);
const engine = await loadEngine();
engine.setMemoryBudget(Number(memoryMb));
const search = new engine.Search(
  new engine.Input(await text(process.stdin), puzzleId, readOptions).puzzle(0),
);
while (search.status() === 'running') search.advance(statesPerCall);
if (search.status() === 'out of memory') throw new Error('The search reached its budget.');

const times = {};
function timed(kind, query) {
  const began = performance.now();
  const result = query();
  (times[kind] ??= []).push(performance.now() - began);
  return result;
}

function page(kind, first, last, cell, skip) {
  const states = timed(kind, () => search.states(first, last, cell, skip, pageSize));
  if (states.length === 0) throw new Error(`${kind} came back empty.`);
  return states;
}

// A layer is scanned from its start, so its last page is its slowest.
const lastPage = (count) => Math.max(0, count - pageSize);

const { sizes, ends, cells, counts } = timed('The counts of all layers at once', () =>
  search.takeLayers(),
);
const lastLayer = sizes.length - 1;

const lastStates = Array.from(sizes, (size, layer) =>
  page('A page of a layer', layer, layer, undefined, lastPage(size)).at(-1),
);

ends.forEach((end, layer) => {
  const entries = range(ends[layer - 1] ?? 0, end);
  for (const pick of [least, greatest]) {
    const entry = pick(entries, (at) => counts[at]);
    page('A page of a layer, on a cell', layer, layer, cells[entry], lastPage(counts[entry]));
  }
});

// Here a page may span many layers, on a cell that each of them seldom reaches.
for (const [cell, entries] of group(range(cells.length), (at) => cells[at])) {
  const last = lastPage(sum(entries, (at) => counts[at]));
  for (const skip of [0, Math.floor(last / 2), last]) {
    page('A page of all layers, on a cell', 0, lastLayer, cell, skip);
  }
}

for (const index of range(deepStates)) {
  const { key, layer } = lastStates[Math.ceil(lastLayer * (1 - index / (2 * deepStates)))];
  const found = timed('`layerOf` a deep state', () => search.layerOf(key));
  const route = timed('`routeTo` a deep state', () => search.routeTo(key));
  timed('`bucketOf` a deep state', () => engine.bucketOf(search, key));
  if (found !== layer || route?.length !== layer) throw new Error(`${key} is in the wrong layer.`);
}

console.log(JSON.stringify(times));

// Fifty different inputs, a few of them heavy. Each output differs from the one before, which is
// how the probe tells that a paste has been answered.
import { zip } from 'd3-array';
import { largest, stored, tenthOfLargest } from '../cases.js';
import { loadEngine, readOptions } from '../engine/load.js';

const smallPerHeavy = 9;

function singleCases(engine, { puzzle, input, expected }) {
  const outputs = expected.split('\n');
  return new engine.Input(input, puzzle, readOptions)
    .spans()
    .map(({ begin, end }, index) => ({ input: input.slice(begin, end), expected: outputs[index] }));
}

export async function fiftyPastes() {
  const engine = await loadEngine();
  const sources = ['snake/random', 'warehouse/random'].map((name) => stored(name));
  const small = zip(...sources.map((source) => singleCases(engine, source)))
    .flat()
    .filter(({ expected }) => Number(expected) > 0)
    .filter(({ expected }, at, all) => expected !== all[at - 1]?.expected);
  const heavy = ['snake/heavy', 'warehouse/long', 'warehouse/wide'].map((name) => stored(name));
  return [largest, tenthOfLargest, ...heavy].flatMap((each) => [
    each,
    ...small.splice(0, smallPerHeavy),
  ]);
}

// node search.js usual|plain PUZZLE BUDGET_MB
// One measurement: judge input in, the judge's output out, and a JSON report on standard error.
import { text } from 'node:stream/consumers';
import { loadEngine, readOptions, statesPerCall } from './load.js';

// The page's worker hands over the finished layers this often.
const sliceMs = 12;
// A short solve is made twice, to show how much of it was compiling and the first touch of memory.
const longestRepeatedMs = 5000;

/** Searches to the end, and returns how many states the layers held. */
function finish(search) {
  let states = 0;
  do {
    const deadline = performance.now() + sliceMs;
    do search.advance(statesPerCall);
    while (search.status() === 'running' && performance.now() < deadline);
    search.takeLayers().sizes.forEach((size) => (states += size));
  } while (search.status() === 'running');
  return states;
}

function solve(engine, judgeInput, puzzleId, plain) {
  const usage = process.cpuUsage();
  const beganReading = performance.now();
  const input = new engine.Input(judgeInput, puzzleId, readOptions);
  if (input.fault()) throw new Error('The input is not valid.');
  const caseCount = input.spans().length;

  const answers = [];
  let states = 0;
  let reachedBudget = false;
  const began = performance.now();
  for (let index = 0; index < caseCount && !reachedBudget; index++) {
    const puzzle = input.puzzle(index);
    const search = new engine.Search(puzzle, { plain });
    states += finish(search);
    reachedBudget = search.status() === 'out of memory';
    if (!reachedBudget) answers.push(puzzle.answer(index + 1, search.route()));
    search.delete();
    puzzle.delete();
  }
  const ms = performance.now() - began;
  const { user, system } = process.cpuUsage(usage);
  const processorMs = (user + system) / 1000;
  input.delete();
  const peakBytes = engine.heapBytes();
  return {
    answers,
    ms,
    processorMs,
    readMs: began - beganReading,
    states,
    peakBytes,
    reachedBudget,
  };
}

const [method, puzzleId, memoryMb] = process.argv.slice(2);
const engine = await loadEngine();
engine.setMemoryBudget(Number(memoryMb));
const task = [engine, await text(process.stdin), puzzleId, method === 'plain'];

const { answers, ...report } = solve(...task);
if (report.ms < longestRepeatedMs) {
  const again = solve(...task);
  report.againMs = again.readMs + again.ms;
}
console.log(answers.join('\n'));
console.error(JSON.stringify(report));

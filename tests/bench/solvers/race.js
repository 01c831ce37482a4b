// All the contenders on one case. They take turns, so that a noisy spell falls on all alike.
import { min, sum } from 'd3-array';
import { whole } from '../format.js';
import { measure, peakBytesOf } from './measure.js';

// A contender gets no further round once it has run for this long on the case.
const enoughMs = 10_000;

async function summarise({ contender, runs, problem, wrong }, testCase, options) {
  if (problem) return { contender, problem, wrong };
  const startUpMs = min(runs, (run) => run.startUpMs);
  const ms = min(runs, (run) => run.ms) - (startUpMs ?? 0);
  const peakBytes = contender.timesItself
    ? min(runs, (run) => run.peakBytes)
    : await peakBytesOf(contender, testCase, options);
  const withReadingMs = min(runs, (run) => run.readMs + run.ms);
  const againMs = min(runs, (run) => run.againMs);
  const processorMs = min(runs, (run) => run.processorMs);
  return {
    contender,
    ms,
    withReadingMs,
    processorMs,
    againMs,
    startUpMs,
    peakBytes,
    rounds: runs.length,
  };
}

export async function race(testCase, contenders, options) {
  let { states } = testCase;

  async function attempt(contender) {
    const whySkip = contender.whySkip?.(states);
    if (whySkip) return { problem: `skipped: ${whySkip}` };
    const run = await measure(contender, testCase, options);
    states ??= run.states;
    if (run.states === undefined || run.states === states) return run;
    return { problem: `counted ${whole(run.states)} states`, wrong: true };
  }

  const entries = contenders
    .filter((contender) => contender.solves(testCase.puzzle))
    .map((contender) => ({ contender, runs: [] }));
  for (let round = 0; round < options.rounds; round++) {
    for (const entry of entries) {
      if (entry.problem || sum(entry.runs, (run) => run.ms) > enoughMs) continue;
      const run = await attempt(entry.contender);
      if (run.problem) Object.assign(entry, run);
      else entry.runs.push(run);
    }
  }

  const results = [];
  for (const entry of entries) results.push(await summarise(entry, testCase, options));
  return { testCase, states, results };
}

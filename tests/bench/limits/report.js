// The search that the page runs on each largest legal case, against a quarter of the judge's time
// and against an ordinary solution.
import { loadavg } from 'node:os';
import { say } from '../../../scripts/toolchain/programs.mjs';
import { made } from '../cases.js';
import { contenders, yardsticks } from '../contenders.js';
import { loadEngine } from '../engine/load.js';
import { duration, megabytes, percent, table, whole } from '../format.js';
import { largestCases } from '../largest-cases.js';
import { race } from '../solvers/race.js';
import { yardstickTable } from '../solvers/report.js';
import { boardCases } from './boards.js';
import { listCases } from './lists.js';

const assumedLimitMs = 1000;
const mostShare = 1 / 4;

/** What makes each case, by its name. */
export const limitCases = {
  ...Object.fromEntries(Object.entries(largestCases).map(([name, each]) => [name, () => each])),
  ...boardCases,
  ...listCases,
};

function figures({ states, results: [result] }, statedMs) {
  const { problem, withReadingMs, processorMs, peakBytes } = result;
  if (problem) return ['', '', '', '', '', '', problem];
  const limitMs = statedMs || assumedLimitMs;
  const share = withReadingMs / limitMs;
  const notes = [share > mostShare && 'over a quarter', !statedMs && 'limit assumed'];
  return [
    whole(states),
    duration(withReadingMs),
    duration(processorMs),
    megabytes(peakBytes),
    duration(limitMs),
    percent(share),
    notes.filter(Boolean).join('; '),
  ];
}

export async function timeLimits(names, options) {
  const judges = (await loadEngine()).puzzleKinds().map(({ judge }) => judge);
  const rows = [];
  const races = [];
  let isWrong = false;
  for (const name of names) {
    say(`Timing ${name}`);
    const testCase = made(name, limitCases[name]());
    const usual = contenders.find(({ solves }) => solves(testCase.puzzle));
    const timed = await race(testCase, [usual, ...yardsticks], options);
    races.push(timed);
    const { timeLimitMs } = judges.find(({ id }) => id === testCase.puzzle);
    rows.push([`\`${name}\``, ...figures(timed, timeLimitMs)]);
    isWrong ||= timed.results.some(({ wrong }) => wrong);
  }
  const head = [
    'Case',
    'States',
    'Read and solved',
    'Processor time',
    'Peak memory',
    "Judge's limit",
    'Share',
    'Note',
  ];
  const load = `Load average over the last minute: ${loadavg()[0].toFixed(1)}.`;
  return { parts: [table(head, rows, [0, 7]), yardstickTable(races), load], isWrong };
}

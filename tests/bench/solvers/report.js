// The races as Markdown.
import { largest, tenthOfLargest } from '../cases.js';
import { yardsticks } from '../contenders.js';
import { duration, megabytes, millions, table, times, whole } from '../format.js';

// Starting a process varies by about this much, so less is not a measurement.
const outsideResolutionMs = 1;

const referenceMs = ({ results }) => results[0].ms;

function figures(race, { contender, problem, ms, startUpMs, peakBytes, rounds }) {
  if (problem) return ['', '', '', '', '', problem];
  const memory = peakBytes ? megabytes(peakBytes) : '';
  const startUp = startUpMs ? `less ${duration(startUpMs)} of start-up` : 'start-up included';
  const note = contender.timesItself ? '' : startUp;
  if (!contender.timesItself && ms < outsideResolutionMs) {
    return [`< ${duration(outsideResolutionMs)}`, '', memory, '', rounds, note];
  }
  const rate = race.states ? millions((race.states / ms) * 1000) : '';
  const lead = referenceMs(race) ? times(ms / referenceMs(race)) : '';
  return [duration(ms), rate, memory, lead, rounds, note];
}

export function raceTable(races) {
  const rows = races.flatMap((race) => {
    const title = `\`${race.testCase.name}\`${race.states ? `, ${whole(race.states)} states` : ''}`;
    return race.results.map((result, at) => [
      at === 0 ? title : '',
      result.contender.name,
      ...figures(race, result),
    ]);
  });
  const head = ['Case', 'Search', 'Time', 'States/s', 'Peak memory', 'Lead', 'Rounds', 'Note'];
  return `${table(head, rows, [0, 1, 7])}\n\nLead: how many times faster the case's first row, which the page runs, is than this one.`;
}

/** Nothing unless both cases were timed. */
export function scaling(races) {
  const [large, small] = [largest, tenthOfLargest].map((wanted) => {
    const race = races.find(({ testCase }) => testCase === wanted);
    return race && referenceMs(race) / race.states;
  });
  if (!large || !small) return undefined;
  return `Time per state, \`${largest.name}\` over \`${tenthOfLargest.name}\`: ${times(large / small)}.`;
}

/** The races that have a yardstick. It reads its input in its time, so here the engine does too. */
export function yardstickTable(races) {
  const rows = races.flatMap(({ testCase, results }) => {
    const { withReadingMs: ms, againMs } = results[0];
    const yardstick = results.find(({ contender }) => yardsticks.includes(contender));
    if (!ms || !yardstick?.ms) return [];
    const native = [duration(yardstick.ms), times(ms / yardstick.ms)];
    const again = againMs ? [duration(againMs), times(againMs / yardstick.ms)] : [];
    return [[`\`${testCase.name}\``, duration(ms), ...native, ...again]];
  });
  const head = ['Case', 'Read and solved', 'Yardstick', 'Ratio', 'Again', 'Ratio again'];
  return rows.length > 0 ? table(head, rows) : undefined;
}

// The races as Markdown.
import { largest, tenthOfLargest } from '../cases.js';
import { reference } from '../contenders.js';
import { duration, megabytes, millions, table, times, whole } from '../format.js';

// Starting a process varies by about this much, so less is not a measurement.
const outsideResolutionMs = 1;

const referenceMs = ({ results }) => results.find(({ contender }) => contender === reference).ms;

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
  return `${table(head, rows, [0, 1, 7])}\n\nLead: how many times faster "${reference.name}" is than the row.`;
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

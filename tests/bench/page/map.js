// The Map of a million states: how soon it is drawn, and how smoothly it moves.
import { max, mean, min, quantile } from 'd3-array';
import { stored } from '../cases.js';
import { duration, table } from '../format.js';
import { largestCases } from '../largest-cases.js';
import { probe, textsOf, withLongestTask } from './responsiveness.js';

const frames = 240;
const searches = {
  'labyrinth/open': { input: largestCases['labyrinth/open'].input, expected: 'YES\n1998' },
  'warehouse/wide': textsOf(stored('warehouse/wide')),
};

async function measureMap(browser, page, search) {
  // Beside the board, the Map would be drawn before it is chosen.
  await probe(page, 'solve', textsOf(stored('warehouse/sample')));
  await page.getByRole('checkbox', { name: 'Map beside' }).uncheck();
  await probe(page, 'solve', search);
  return withLongestTask(browser, page, async () => ({
    drawnMs: await probe(page, 'chooseMap'),
    playing: await probe(page, 'playOn', frames),
    near: await probe(page, 'panMap', { doublings: 3, frames }),
    close: await probe(page, 'panMap', { doublings: 24, frames }),
  }));
}

export async function mapTable(browser, visit, rounds) {
  const columns = [];
  for (const search of Object.values(searches)) {
    const runs = [];
    while (runs.length < rounds)
      runs.push(await visit((page) => measureMap(browser, page, search)));
    columns.push(runs);
  }
  const row = (name, of, show = duration) => [
    name,
    ...columns.map((runs) => `${show(min(runs, of))} to ${show(max(runs, of))}`),
  ];
  const frameRows = (name, field) => [
    row(`${name}, frames a second`, (run) => 1000 / mean(run[field]), Math.round),
    row(`${name}, 95th percentile frame`, (run) => quantile(run[field], 0.95)),
  ];
  return table(
    [`The Map, over ${rounds} runs`, ...Object.keys(searches).map((name) => `\`${name}\``)],
    [
      row('Choosing it to its being drawn', (run) => run.drawnMs),
      ...frameRows('Playing', 'playing'),
      ...frameRows('Panning at 8×', 'near'),
      ...frameRows('Panning among small boards', 'close'),
      row('Longest main-thread task', (run) => run.taskMs),
      row('Longest main-thread task, in processor time', (run) => run.taskCpuMs),
    ],
  );
}

// A file of many heavy cases on one core and on two, in the command and in the page.
import { availableParallelism } from 'node:os';
import { min } from 'd3-array';
import { execa } from 'execa';
import { stored } from './cases.js';
import { duration, table, times } from './format.js';
import { probe, textsOf } from './page/responsiveness.js';
import { withBrowser } from './page/session.js';

const repeats = { 'warehouse/exhaust-6m': 12, 'snake/heavy': 40 };

function repeated(name, count) {
  const { input, expected } = stored(name);
  return { input: input.replace(/^0 0 0\n/m, '').repeat(count), expected: expected.repeat(count) };
}

async function inCommand({ input, expected }, cores) {
  const solve = ['dist/node/statewave.js', 'solve', '--cores', String(cores)];
  const { stdout, durationMs } = await execa(process.execPath, solve, { input });
  if (stdout !== expected.trim()) throw new Error(`The output on ${cores} cores is wrong.`);
  return durationMs;
}

const inPage = (visit) => (file, cores) =>
  visit(async (page) => {
    await page.evaluate((value) => {
      Object.defineProperty(navigator, 'hardwareConcurrency', { value });
    }, cores);
    return probe(page, 'solve', textsOf(file));
  });

/** The rounds take turns, so that whatever else the machine does weighs on both alike. */
async function rowsOf(place, time, rounds) {
  const rows = [];
  for (const [name, count] of Object.entries(repeats)) {
    const file = repeated(name, count);
    const runs = [];
    while (runs.length < rounds) runs.push([await time(file, 1), await time(file, 2)]);
    const [one, two] = [0, 1].map((at) => min(runs, (run) => run[at]));
    rows.push([
      `\`${name}\`, ${count} times`,
      place,
      duration(one),
      duration(two),
      times(one / two),
    ]);
  }
  return rows;
}

export async function coresTable({ slowRounds, page }) {
  if (availableParallelism() < 2) return 'This machine has one core.';
  const rows = await rowsOf('The command, start to end', inCommand, slowRounds);
  if (page) {
    const place = 'The page, paste to last answer';
    rows.push(...(await withBrowser((_, visit) => rowsOf(place, inPage(visit), slowRounds))));
  }
  return table(['File', 'In', 'One core', 'Two cores', 'Gain'], rows, [0, 1]);
}

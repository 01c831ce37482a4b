// How long a finished search takes to answer the page's questions.
import { fileURLToPath } from 'node:url';
import { max, min, transpose } from 'd3-array';
import { execa } from 'execa';
import { duration, table } from './format.js';

const script = fileURLToPath(new URL('engine/queries.js', import.meta.url));

export async function queryTable({ puzzle, input }, { slowRounds, memory }) {
  const runs = [];
  while (runs.length < slowRounds) {
    const { stdout } = await execa(process.execPath, [script, puzzle, String(memory)], { input });
    runs.push(JSON.parse(stdout));
  }
  const rows = Object.keys(runs[0]).map((kind) => {
    // Each query's best comes first, or the slowest would be whichever the machine interrupted.
    const best = transpose(runs.map((run) => run[kind])).map((times) => min(times));
    return [kind, best.length, duration(max(best))];
  });
  return table(['Query', 'Asked', 'Slowest'], rows);
}

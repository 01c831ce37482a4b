// The frame rate on boards of a million cells.
import { median, quantile } from 'd3-array';
import { duration, table } from '../format.js';
import { largestCases } from '../largest-cases.js';
import { probe } from './responsiveness.js';

const frames = 240;
const boards = { 'labyrinth/open': 'YES\n1998', 'labyrinth/winding': 'YES\n500499' };

export async function largeBoardsTable(page) {
  const rows = [];
  for (const [name, expected] of Object.entries(boards)) {
    const row = [
      `\`${name}\``,
      duration(await probe(page, 'solve', { input: largestCases[name].input, expected })),
    ];
    for (const action of ['play', 'seek', 'zoom']) {
      const gaps = await probe(page, action, frames);
      row.push(`${duration(median(gaps))}, ${duration(quantile(gaps, 0.95))}`);
    }
    rows.push(row);
  }
  return table(
    ['Frames: median, 95th percentile', 'Paste to the answer', 'Playing', 'Seeking', 'Zooming'],
    rows,
  );
}

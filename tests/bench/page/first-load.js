// What a first visit fetches, gzipped as a static host would.
import { gzipSync } from 'node:zlib';
import { sum } from 'd3-array';
import { kilobytes, table } from '../format.js';

export async function firstLoadTable(urls) {
  const files = [];
  for (const url of [...urls].filter((each) => each.startsWith('http'))) {
    const body = await (await fetch(url)).arrayBuffer();
    files.push({ name: `\`${new URL(url).pathname}\``, bytes: gzipSync(body).length });
  }
  files.push({ name: 'In all', bytes: sum(files, ({ bytes }) => bytes) });
  return table(
    ['First load', 'Gzipped'],
    files.map(({ name, bytes }) => [name, kilobytes(bytes)]),
  );
}

// Whether memory comes back after many pastes. The second fifty tell a leak from warming up.
import { setTimeout } from 'node:timers/promises';
import { stored } from '../cases.js';
import { megabytes, table, whole } from '../format.js';
import { exposeWasmMemory, heapsOf } from './heaps.js';
import { fiftyPastes } from './pastes.js';
import { probe, textsOf } from './responsiveness.js';

// Chromium gives a terminated worker two seconds before it forces the end.
const settleMs = 2500;

export async function memoryTable(page) {
  const pastes = await fiftyPastes();
  await exposeWasmMemory(page);
  const readings = [];
  for (const batch of [[], pastes, pastes]) {
    for (const each of [...batch, stored('snake/sample')]) {
      await probe(page, 'solve', textsOf(each));
    }
    await setTimeout(settleMs);
    readings.push(await heapsOf(page));
  }
  const row = (name, field, show) => [name, ...readings.map((reading) => show(reading[field]))];
  return table(
    ['Memory', 'Before', `After ${pastes.length} pastes`, 'After them again'],
    [
      row("The page's heap and buffers", 'pageHeap', megabytes),
      row("The workers' heaps and buffers", 'workerHeap', megabytes),
      row('WebAssembly', 'wasm', megabytes),
      row('Workers', 'workers', whole),
      row('DOM nodes', 'nodes', whole),
    ],
  );
}

import type { LayerBatch } from '../../lib/engine';
import type { History } from '../../lib/history';

// Layers and entries: a few milliseconds' worth.
const mostAtOnce = 20_000;

/** Appends a whole search's layers, and lets the page breathe between runs of them. */
export async function appendGently(
  history: History,
  { sizes, ends, cells, counts }: LayerBatch,
): Promise<void> {
  for (let first = 0, end = 1; first < sizes.length; first = end++) {
    const begin = ends[first - 1] ?? 0;
    const workTo = (layer: number): number => layer - first + (ends[layer - 1] ?? 0) - begin;
    while (end < sizes.length && workTo(end) < mostAtOnce) end++;
    const ofEntries = (all: Uint32Array): Uint32Array => all.subarray(begin, ends[end - 1]);
    history.append({
      first,
      sizes: sizes.subarray(first, end),
      ends: ends.slice(first, end).map((entry) => entry - begin),
      cells: ofEntries(cells),
      counts: ofEntries(counts),
    });
    if (workTo(end) >= mostAtOnce / 4) await new Promise((resolve) => setTimeout(resolve));
  }
}

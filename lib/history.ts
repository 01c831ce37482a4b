// The finished layers of a search, kept as the engine logs them: (cell, count) entries, with an
// offset for each layer.
import { signal } from '@preact/signals';
import type { LayerBatch } from './engine';

export interface LayerEntries {
  cells: Uint32Array;
  counts: Uint32Array;
}

function appended(array: Uint32Array, used: number, more: Uint32Array): Uint32Array {
  let target = array;
  if (used + more.length > array.length) {
    target = new Uint32Array(2 * (used + more.length));
    target.set(array);
  }
  target.set(more, used);
  return target;
}

export const unreached = 2 ** 31 - 1;

export class History {
  /** Reading this subscribes to everything else here, which changes only with it. */
  readonly layerCount = signal(0);
  /** The states of each layer, and of all layers up to each. */
  readonly sizes: number[] = [];
  readonly visited: number[] = [];
  /** The layer that first reached each cell. */
  readonly firstLayer: Int32Array;
  /** The tops of the colour scales. */
  readonly most = { layer: 0, layerSize: 0, onCell: 0 };

  private cells: Uint32Array = new Uint32Array();
  private counts: Uint32Array = new Uint32Array();
  private readonly starts = [0];
  private readonly finalTotals: Uint32Array;
  private readonly totals: Uint32Array;
  private totalled = 0;

  constructor(cellCount: number) {
    this.firstLayer = new Int32Array(cellCount).fill(unreached);
    this.finalTotals = new Uint32Array(cellCount);
    this.totals = new Uint32Array(cellCount);
  }

  append({ sizes, ends, cells, counts }: LayerBatch): void {
    const { most, finalTotals } = this;
    const used = this.starts.at(-1) ?? 0;
    this.cells = appended(this.cells, used, cells);
    this.counts = appended(this.counts, used, counts);
    let entry = 0;
    sizes.forEach((size, index) => {
      const layer = this.sizes.push(size) - 1;
      for (const end = ends[index] ?? 0; entry < end; entry++) {
        const cell = cells[entry] ?? 0;
        const count = counts[entry] ?? 0;
        const before = finalTotals[cell] ?? 0;
        if (before === 0) this.firstLayer[cell] = layer;
        finalTotals[cell] = before + count;
        most.onCell = Math.max(most.onCell, before + count);
      }
      most.layer = layer;
      most.layerSize = Math.max(most.layerSize, size);
      this.visited.push((this.visited.at(-1) ?? 0) + size);
      this.starts.push(used + entry);
    });
    this.layerCount.value = this.sizes.length;
  }

  /** Of one layer, or of several. Empty for layers that do not exist. */
  entries(layer: number, lastLayer = layer): LayerEntries {
    const [begin, end] = [this.startOf(layer), this.startOf(lastLayer + 1)];
    return { cells: this.cells.subarray(begin, end), counts: this.counts.subarray(begin, end) };
  }

  /** The states that one layer put on a cell. */
  countAt(layer: number, cell: number): number {
    const { cells, counts } = this.entries(layer);
    return counts[cells.indexOf(cell)] ?? 0;
  }

  /**
   * The states on each cell up to a layer. One array is moved back and forth through the log, so
   * the next call overwrites the result.
   */
  totalsAt(layer: number): Uint32Array {
    const { cells, counts, totals } = this;
    const target = this.startOf(layer + 1);
    const sign = Math.sign(target - this.totalled);
    const end = Math.max(target, this.totalled);
    for (let entry = Math.min(target, this.totalled); entry < end; entry++) {
      const cell = cells[entry] ?? 0;
      totals[cell] = (totals[cell] ?? 0) + sign * (counts[entry] ?? 0);
    }
    this.totalled = target;
    return totals;
  }

  /** The states of all layers up to one, which may lie past the last. */
  visitedBy(layer: number): number {
    return this.visited[Math.min(layer, this.layerCount.value - 1)] ?? 0;
  }

  private startOf(layer: number): number {
    return this.starts[Math.min(layer, this.sizes.length)] ?? 0;
  }
}

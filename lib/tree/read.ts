// Takes a tree out of the engine, a stretch at a time.
import { bisectLeft } from 'd3-array';
import type { CaseSearch } from '../case-search';
import type { Engine, LayerBatch } from '../engine';
import type { Work } from '../work';
import { mostCharted, type Tree } from './chart';

const stretch = 16_384;

export function* eachStretch(
  count: number,
  read: (begin: number, end: number) => void,
): Work<void> {
  for (let begin = 0; begin < count; begin += stretch) {
    read(begin, Math.min(count, begin + stretch));
    yield;
  }
}

/** The ends of a search's first layers: at most that many, and no more than a chart takes. */
export const chartedEnds = ({ ends }: CaseSearch, layers = Infinity): Uint32Array =>
  new Uint32Array(ends.slice(0, Math.min(layers, bisectLeft(ends, mostCharted) + 1)));

/** `turns` is for a method other than breadth first. */
export function* readTree(
  engine: Engine,
  searched: CaseSearch,
  ends: Uint32Array,
): Work<Tree & { turns: Uint32Array }> {
  const count = ends.at(-1) ?? 0;
  const blank = (): Uint32Array => new Uint32Array(count);
  const columns = { parents: blank(), moves: blank(), cells: blank(), turns: blank() };
  yield* eachStretch(count, (begin, end) => {
    const nodes = engine.nodesOf(searched.search, begin, end);
    for (const name of Object.keys(columns) as (keyof typeof columns)[]) {
      columns[name].set(nodes[name], begin);
    }
  });
  return { ends, ...columns };
}

/** The log that a search would have written, had its layers been the chosen nodes up to these ends. */
export function* logOf(
  { ends, cells }: Pick<Tree, 'ends' | 'cells'>,
  isChosen: (node: number) => boolean = () => true,
): Work<LayerBatch> {
  const log: Record<Exclude<keyof LayerBatch, 'first'>, number[]> = {
    sizes: [],
    ends: [],
    cells: [],
    counts: [],
  };
  const entries = new Map<number, number>();
  let node = 0;
  for (const end of ends) {
    let size = 0;
    if (entries.size > 0) entries.clear();
    for (; node < end; node++) {
      if (node % stretch === 0) yield;
      if (!isChosen(node)) continue;
      const cell = cells[node] ?? 0;
      const entry = entries.get(cell) ?? log.cells.push(cell) - 1;
      entries.set(cell, entry);
      log.counts[entry] = (log.counts[entry] ?? 0) + 1;
      size++;
    }
    log.sizes.push(size);
    log.ends.push(log.cells.length);
  }
  const packed = (name: keyof typeof log): Uint32Array => new Uint32Array(log[name]);
  return {
    first: 0,
    sizes: packed('sizes'),
    ends: packed('ends'),
    cells: packed('cells'),
    counts: packed('counts'),
  };
}

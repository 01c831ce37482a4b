// A search cut into floors, on each of which a state is a cell and no more.
import type { CaseSearch } from '../case-search';
import type { Engine, LayerBatch, State } from '../engine';
import type { Work } from '../work';
import { nowhere, type Tree } from './chart';
import { eachStretch, logOf } from './read';

const mostFloors = 24;
const mostCellsInAll = 2_000_000;

export interface Floor {
  /** The state by which the search first came onto it. */
  first: State;
  /** The move that did so, and the floor that it left, if that is among those shown. */
  climb: { from: number | undefined; cell: number; move: number } | undefined;
  layers: LayerBatch;
}

export interface Storeys {
  /** In the order in which they are reached. Of too many, those on the route and then the earliest. */
  floors: Floor[];
  count: number;
  /** For each state of the answer, its place among `floors`. */
  route: Int32Array;
  /** How far they go, where the search is too large for them to hold all of it. */
  charted?: { lastLayer: number; states: number };
}

export interface Grouping {
  /** For each node, the number of its value, in the order in which the values are met. */
  groups: Uint32Array;
  firstNodes: number[];
}

/** By a field of the key or, with the empty string, by floor. Nothing at the memory budget. */
export function* groupBy(
  engine: Engine,
  searched: CaseSearch,
  count: number,
  field: string,
): Work<Grouping | undefined> {
  const grouping = { groups: new Uint32Array(count), firstNodes: [] as number[] };
  const numbering = new engine.Groups(field);
  let done = 0;
  try {
    yield* eachStretch(count, (begin, end) => {
      const groups = numbering.of(searched.search, begin, end) ?? new Uint32Array();
      grouping.groups.set(groups, begin);
      groups.forEach((group, at) => (grouping.firstNodes[group] ??= begin + at));
      done += groups.length;
    });
  } finally {
    numbering.delete();
  }
  return done === count ? grouping : undefined;
}

export function* floorsOf(
  engine: Engine,
  searched: CaseSearch,
  tree: Tree,
  route: Uint32Array,
  cellCount: number,
): Work<Storeys | undefined> {
  const grouping = yield* groupBy(engine, searched, tree.cells.length, '');
  if (!grouping) return undefined;
  const { groups, firstNodes } = grouping;
  const groupOf = (node: number): number => groups[node] ?? nowhere;
  const most = Math.max(1, Math.min(mostFloors, Math.floor(mostCellsInAll / cellCount)));
  const passed = route.map(groupOf);
  const wanted = new Set(passed);
  for (const group of firstNodes.slice(0, most).keys()) wanted.add(group);
  yield;
  wanted.delete(nowhere);
  const shown = [...wanted].slice(0, most).sort((a, b) => a - b);
  const floors: Floor[] = [];
  for (const group of shown) {
    const node = firstNodes[group] ?? 0;
    const first = engine.junctionAt(searched.search, node)?.state;
    if (!first) return undefined;
    const parent = tree.parents[node] ?? node;
    const from = shown.indexOf(groupOf(parent));
    const climb = {
      from: from < 0 ? undefined : from,
      cell: tree.cells[parent] ?? 0,
      move: tree.moves[node] ?? 0,
    };
    const layers = yield* logOf(tree, (each) => groups[each] === group);
    floors.push({ first, climb: parent === node ? undefined : climb, layers });
  }
  return {
    floors,
    count: firstNodes.length,
    route: new Int32Array(passed).map((group) => shown.indexOf(group)),
  };
}

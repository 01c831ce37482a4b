// A program's search as a tree that the board and the map can draw. A layer is a number of moves
// from a start, and a place is a node's position once the nodes are sorted into layers.
import { bisectLeft, range } from 'd3-array';
import type { LayerBatch } from '../engine';
import { bearingsOf, boundsOf, mostCharted, nowhere, type Chart, type Tree } from '../tree/chart';
import { logOf } from '../tree/read';
import { finish } from '../work';
import type { Traced } from './traced';

export interface Sorted extends Tree {
  /** The node at each place, and the place of each node. */
  nodes: Uint32Array;
  places: Uint32Array;
}

export function sort(traced: Traced, cellOf: (node: number) => number | undefined): Sorted {
  const { size } = traced;
  const blank = (): Uint32Array => new Uint32Array(size);
  const firstChild = new Int32Array(size).fill(-1);
  const nextSibling = new Int32Array(size).fill(-1);
  for (let node = size - 1; node >= 0; node--) {
    const parent = traced.parents[node] ?? node;
    if (parent === node) continue;
    nextSibling[node] = firstChild[parent] ?? -1;
    firstChild[parent] = node;
  }
  const [nodes, places, parents, moves, cells] = [blank(), blank(), blank(), blank(), blank()];
  let count = 0;
  const add = (node: number, parent: number): void => {
    [nodes[count], places[node], parents[count], cells[count]] = [
      node,
      count,
      parent,
      cellOf(node) ?? nowhere,
    ];
    count++;
  };
  for (const node of range(size)) if (traced.isStart(node)) add(node, count);
  const ends = [count];
  for (let place = 0; place < count; place++) {
    if (place === ends.at(-1)) ends.push(count);
    for (
      let child = firstChild[nodes[place] ?? 0] ?? -1;
      child >= 0;
      child = nextSibling[child] ?? -1
    )
      add(child, place);
  }
  return { nodes, places, parents, moves, cells, ends: Uint32Array.from(ends) };
}

/** A push off the board counts in its layer, but is on no cell. */
export function layersOf(tree: Tree): LayerBatch {
  const log = finish(logOf(tree, (place) => tree.cells[place] !== nowhere));
  return { ...log, sizes: tree.ends.map((end, layer) => end - (tree.ends[layer - 1] ?? 0)) };
}

export function chartOf(whole: Tree): Chart {
  const ends = whole.ends.slice(0, bisectLeft(whole.ends, mostCharted) + 1);
  const first = (column: Uint32Array): Uint32Array => column.slice(0, ends.at(-1));
  const tree = {
    ends,
    parents: first(whole.parents),
    moves: first(whole.moves),
    cells: first(whole.cells),
  };
  const bearings = finish(bearingsOf(tree));
  const bounds = finish(boundsOf(tree, bearings));
  return {
    ...tree,
    bearings,
    bounds,
    route: new Uint32Array(),
    goal: undefined,
    isWhole: ends.length === whole.ends.length,
  };
}

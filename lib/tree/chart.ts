// A search's tree, laid out round a circle. A node is a state's position in the queue, so each
// layer is a run of nodes, and so are the children of any run.
import { bisectLeft, bisectRight } from 'd3-array';
import type { Work } from '../work';

/** Stands for the node of a state that a chart lacks, and for the time of one that is never visited. */
export const nowhere = 2 ** 32 - 1;

/** A chart ends with the layer that takes it past this many states. */
export const mostCharted = 1_000_000;

export interface Tree {
  /** One past the last node of each layer. */
  ends: Uint32Array;
  /** A start is its own parent. */
  parents: Uint32Array;
  /** The move that led to each node, by its place in the table of moves. */
  moves: Uint32Array;
  cells: Uint32Array;
}

export interface Chart extends Tree {
  /** In turns, from 0 to 1. They rise along each layer. */
  bearings: Float64Array;
  bounds: Bounds;
  /** The nodes of the answer, as far as they are charted. */
  route: Uint32Array;
  goal: number | undefined;
  /** Whether it has every layer that it was meant to. */
  isWhole: boolean;
  /** Where moves have weights, a ring is a number of steps, and this is the layer of each node. */
  times?: Uint32Array;
  /** Another method on the same map: the tick in which it visits each node, and its route. */
  visitor?: { times: Uint32Array; route: Uint32Array };
}

/** Each node lies in the middle of an arc that is in proportion to the leaves below it. */
export function* bearingsOf({ parents }: Tree): Work<Float64Array> {
  const leaves = new Uint32Array(parents.length);
  let allLeaves = 0;
  for (let node = parents.length - 1; node >= 0; node--) {
    const [own, parent] = [(leaves[node] ||= 1), parents[node] ?? node];
    if (parent === node) allLeaves += own;
    else leaves[parent] = (leaves[parent] ?? 0) + own;
    if (node % 65_536 === 0) yield;
  }
  const bearings = new Float64Array(parents.length);
  let [family, next] = [-1, 0];
  for (let node = 0; node < parents.length; node++) {
    const [arc, parent] = [(leaves[node] ?? 1) / allLeaves, parents[node] ?? node];
    if (parent !== node && parent !== family) {
      family = parent;
      next = (bearings[parent] ?? 0) - (leaves[parent] ?? 1) / allLeaves / 2;
    }
    bearings[node] = next + arc / 2;
    next += arc;
    if (node % 65_536 === 0) yield;
  }
  return bearings;
}

/** How far the nodes reach from the centre, in rings, with bearing 0 at the top. */
export type Bounds = Record<'left' | 'right' | 'up' | 'down', number>;

export const discOf = (rings: number): Bounds => ({
  left: rings,
  right: rings,
  up: rings,
  down: rings,
});

/** Several starts have a ring of their own. */
export const firstRingOf = ({ ends }: Tree): number => (ends[0] === 1 ? 0 : 1);

export function* boundsOf(tree: Tree, bearings: Float64Array): Work<Bounds> {
  const bounds = discOf(1);
  for (let [node, layer] = [0, 0]; node < bearings.length; node++) {
    if (node === tree.ends[layer]) layer++;
    const [ring, angle] = [layer + firstRingOf(tree), 2 * Math.PI * (bearings[node] ?? 0)];
    const [left, up] = [ring * Math.sin(angle), ring * Math.cos(angle)];
    bounds.left = Math.max(bounds.left, left);
    bounds.right = Math.max(bounds.right, -left);
    bounds.up = Math.max(bounds.up, up);
    bounds.down = Math.max(bounds.down, -up);
    if (node % 65_536 === 0) yield;
  }
  return bounds;
}

export const layerOf = ({ ends }: Pick<Tree, 'ends'>, node: number): number =>
  bisectRight(ends, node);

export type Run = [begin: number, end: number];

export const runOf = ({ ends }: Tree, layer: number): Run => [
  ends[layer - 1] ?? 0,
  ends[layer] ?? 0,
];

export function childrenOf({ parents, ends }: Tree, [begin, end]: Run): Run {
  return [bisectLeft(parents, begin, ends[0]), bisectLeft(parents, end, ends[0])];
}

/** From its start to the node itself. */
export function lineageOf(tree: Tree, node: number): Uint32Array {
  const lineage = new Uint32Array(layerOf(tree, node) + 1);
  for (let [layer, at] = [lineage.length - 1, node]; layer >= 0; layer--) {
    lineage[layer] = at;
    at = tree.parents[at] ?? 0;
  }
  return lineage;
}

/** The node of a layer whose bearing is nearest. */
export function nearestIn(chart: Chart, layer: number, bearing: number): number {
  const [begin, end] = runOf(chart, layer);
  const after = bisectLeft(chart.bearings, bearing, begin, end);
  const [left, right] = [after > begin ? after - 1 : end - 1, after < end ? after : begin];
  const away = (node: number): number => apart(chart.bearings[node] ?? 0, bearing);
  return away(left) < away(right) ? left : right;
}

/** The shorter way round between two bearings. */
const apart = (a: number, b: number): number => Math.min(Math.abs(a - b), 1 - Math.abs(a - b));

/** The next node round its ring, either way. */
export function besideIn(tree: Tree, node: number, by: -1 | 1): number {
  const [begin, end] = runOf(tree, layerOf(tree, node));
  return begin + ((node - begin + by + end - begin) % (end - begin));
}

/** The arc from a node to the nearest other on its ring. */
export function elbowRoomOf(chart: Chart, node: number): number {
  const arcTo = (other: number): number =>
    other === node ? 1 : apart(chart.bearings[node] ?? 0, chart.bearings[other] ?? 0);
  return Math.min(arcTo(besideIn(chart, node, -1)), arcTo(besideIn(chart, node, 1)));
}

// Lays a small graph out by forces. It is loaded only for one.
import { range } from 'd3-array';
import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import type { Point } from '../../paint/pen';

/** A column for each distance from the first node. Forces that begin there leave few links crossed. */
function inColumns(count: number, links: [number, number][]): SimulationNodeDatum[] {
  const nodes = range(count).map((node): SimulationNodeDatum => ({ x: -80, y: 10 * node }));
  const placed = new Set([0]);
  for (let [column, x] = [[0], 0]; column.length > 0; x += 50) {
    column.forEach((node, row) => (nodes[node] = { x, y: 50 * (row - column.length / 2) }));
    const next = column.flatMap((node) => links.flatMap(([from, to]) => (from === node ? to : [])));
    column = next.filter((node) => !placed.has(node) && placed.add(node));
  }
  return nodes;
}

/** The same every time, and wider than high. */
export function layOut(count: number, links: [number, number][]): Point[] {
  const nodes = inColumns(count, links);
  const springs = links.flatMap(([source, target]) => (source < target ? { source, target } : []));
  forceSimulation(nodes)
    .force('links', forceLink(springs).distance(40))
    .force('apart', forceManyBody().strength(-220))
    .force('room', forceCollide(20))
    .force('across', forceX().strength(0.02))
    .force('down', forceY().strength(0.04))
    .stop()
    .tick(300);
  return nodes.map(({ x = 0, y = 0 }): Point => [x, y]);
}

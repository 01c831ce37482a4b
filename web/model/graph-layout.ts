// Lays a small graph out by forces. It is loaded only for one.
import { extent, range } from 'd3-array';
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

/** The same every time, and wider than high. */
export function layOut(count: number, links: [number, number][]): Point[] {
  const nodes = range(count).map((): SimulationNodeDatum => ({}));
  const springs = links.flatMap(([source, target]) => (source < target ? { source, target } : []));
  forceSimulation(nodes)
    .force('links', forceLink(springs).distance(40))
    .force('apart', forceManyBody().strength(-220))
    .force('room', forceCollide(20))
    .force('across', forceX().strength(0.03))
    .force('down', forceY().strength(0.09))
    .stop()
    .tick(300);
  const spots = nodes.map(({ x = 0, y = 0 }): Point => [x, y]);
  const [left = 0, right = 0] = extent(spots, ([x]) => x);
  // The start is on the left.
  return (spots[0]?.[0] ?? 0) > (left + right) / 2 ? spots.map(([x, y]) => [-x, y]) : spots;
}

// Paints the map: every state a point, every layer a ring.
import { lineageOf, layerOf } from '../../lib/tree/chart';
import { paintMiniature } from '../miniature';
import { between, Pen, type Canvas2D, type Point } from '../pen';
import type { Picture } from '../picture';

import { goalColour, type Theme } from '../theme';

import { leastBoard, nodesInView, paintEdges, paintNodes } from './close';
import { Dial, type Room } from './dial';
import type { Dust } from './dust';
import type { MapPicture } from './picture';

const mostPins = 40;
const mostCorners = 4000;
// Depth first hops between branches. More such hops than this would be a scribble over the map.
const mostHops = 300;

const dialOf = ({ chart, bounds, framing }: MapPicture, room: Room): Dial =>
  new Dial(chart, bounds, room, framing);

/** With the names of the layers, once there is room for them. */
function paintRings(pen: Pen, dial: Dial, map: MapPicture, nodes: number[]): void {
  if (dial.framing.gap < 100) return;
  const { theme } = pen;
  const [x, y] = dial.centre;
  const named = Math.atan2(dial.room.height / 2 - y, dial.room.width / 2 - x);
  for (const layer of new Set(nodes.map((node) => layerOf(map.chart, node)))) {
    const radius = dial.radiusOf(layer);
    if (radius === 0 || (!map.showsLater && layer > map.now)) continue;
    const span = Math.min(
      Math.PI,
      Math.max(dial.room.width, dial.room.height) / Math.max(1, radius / 2),
    );
    const at = (angle: number): Point => [
      x + radius * Math.cos(angle),
      y + radius * Math.sin(angle),
    ];
    const points = Array.from({ length: 97 }, (_, step) => at(named + span * (step / 48 - 1)));
    pen.line(points, { stroke: theme.floor, width: 1.5 });
    const place = points
      .filter(
        ([left, top]) =>
          left > 44 && left < dial.room.width - 80 && top > 12 && top < dial.room.height - 12,
      )
      .at(-1);

    if (!place) continue;
    const name = map.nameOfLayer(layer);
    pen.box(place, name.length * 7 + 14, 18, 9, { fill: theme.floor });
    pen.text(name, place, 11, theme.softInk);
  }
}

function paintPath(pen: Pen, dial: Dial, nodes: Uint32Array, drawn: number, colour: string): void {
  const { parents } = dial.chart;
  const end = drawn * (nodes.length - 1);
  const isCharted = (node: number | undefined): node is number =>
    node !== undefined && node < parents.length;
  const isTreePath =
    parents[nodes.at(-1) ?? 0] === nodes.at(-2) &&
    layerOf(dial.chart, nodes.at(-1) ?? 0) === nodes.length - 1;
  if (!isTreePath && nodes.length > mostHops) return;
  // Close in, the part of a very long path that is in view is a few rings.
  const ringsInView = Math.hypot(dial.room.width, dial.room.height) / dial.framing.gap;
  const middle =
    (Math.hypot(dial.framing.x, dial.framing.y) - dial.framing.hole) / dial.framing.gap;
  const [first, last] = isTreePath
    ? [Math.max(0, Math.floor(middle - ringsInView - 2)), Math.min(end, middle + ringsInView + 2)]
    : [0, end];
  const points: Point[] = [];
  const stride = Math.ceil((last - first + 1) / mostCorners);
  for (let at = first; at <= last; at += stride) {
    const node = nodes[at];
    if (isCharted(node)) points.push(dial.pointOf(node));
  }
  const [from, to] = [nodes[Math.floor(last)], nodes[Math.ceil(last)]];
  if (last >= first && isCharted(from) && isCharted(to))
    points.push(between(dial.pointOf(from), dial.pointOf(to), last % 1));
  pen.line(points, { stroke: pen.theme.paper, width: 5 });
  pen.line(points, { stroke: colour, width: 2.6 });
}

/** A dot on a node or, where that is a small board, a frame round it. */
function paintPin(
  pen: Pen,
  dial: Dial,
  node: number | undefined,
  colour: string,
  isHollow = false,
): void {
  if (node === undefined || node >= dial.chart.parents.length) return;
  const [point, size] = [dial.pointOf(node), dial.sizeOf(node)];
  const outset = isHollow ? 14 : 4;
  if (size >= leastBoard)
    pen.box(point, size + outset, size + outset, 9, { stroke: colour, width: isHollow ? 2.5 : 5 });
  else if (isHollow) pen.disc(point, 8, { stroke: colour, width: 2.5 });
  else pen.disc(point, 5.5, { fill: colour, stroke: pen.theme.paper, width: 1.5 });
}

/** In the corner that the disc leaves free. */
function paintInset(pen: Pen, { width, height }: Room, inset: Picture): void {
  const { context, theme } = pen;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const side = Math.round(
    Math.min(210, short * 0.45, Math.max(short * 0.19, (long - short) / 2 + short * 0.04)),
  );
  const top = height - side - 6;
  pen.box([side / 2 + 5, top + side / 2], side + 8, side + 8, 7, {
    fill: theme.paper,
    stroke: theme.floor,
    width: 1.5,
  });
  context.save();
  context.translate(5, top);
  context.beginPath();
  context.rect(0, 0, side, side);
  context.clip();
  paintMiniature(context, inset, theme, { width: side, height: side });
  context.restore();
}

const lineages = new WeakMap<MapPicture['chart'], Uint32Array>();

function keptLineage({ chart }: MapPicture, node: number): Uint32Array {
  const kept = lineages.get(chart);
  const layer = layerOf(chart, node);
  if (chart.route[layer] === node) return chart.route.subarray(0, layer + 1);
  if (kept?.[layer] === node) return kept.subarray(0, layer + 1);
  const lineage = lineageOf(chart, node);
  lineages.set(chart, lineage);
  return lineage;
}

/** Returns false while it needs further frames to finish. */
export function paintMap(
  context: Canvas2D,
  map: MapPicture,
  board: Picture,
  theme: Theme,
  room: Room,
  dust: Dust,
): boolean {
  const dial = dialOf(map, room);
  const pen = new Pen(context, theme, { ...room, x: 0, y: 0, cell: 1 });
  const nodes = nodesInView(dial);
  const isFinished = !!nodes || dust.paint(context, dial, map, theme);
  if (nodes) {
    dust.forget();
    paintEdges(pen, dial, map, nodes);
    paintRings(pen, dial, map, nodes);
  }
  const { route, marked, pointed } = map;
  if (route) paintPath(pen, dial, route.nodes, route.drawn, theme.ink);
  for (const node of new Set([marked, pointed])) {
    if (node !== undefined) paintPath(pen, dial, keptLineage(map, node), 1, theme.picked);
  }
  if (nodes) paintNodes(pen, dial, map, board, nodes);
  const [starts = 0] = map.chart.ends;
  for (let start = 0; starts <= mostPins && start < starts; start++)
    paintPin(pen, dial, start, theme.start, true);
  paintPin(pen, dial, map.goal, goalColour, map.goal === marked);
  paintPin(pen, dial, marked, theme.picked);
  paintPin(pen, dial, pointed, theme.ink, true);
  if (map.inset) paintInset(pen, room, map.inset);
  return isFinished;
}

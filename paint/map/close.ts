// The map where few enough nodes are in view to draw each: as a dot or, given room, as a small board.
import type { State } from '../../lib/engine';
import { nowhere } from '../../lib/tree/chart';

import { arrowOf, isPointing } from '../highlights';
import { paintMiniature } from '../miniature';
import { between, distance, type Pen, type Point } from '../pen';
import type { Picture } from '../picture';
import { visitedColour, type Theme } from '../theme';
import { posing } from '../view';

import type { Dial } from './dial';
import { shareOf, timeOf, type MapPicture } from './picture';

const mostNodes = 1500;

// In pixels.
export const leastBoard = 40;
const leastNamed = 20;
const stampSide = 96;

/** Nothing where there are too many. */
export function nodesInView(dial: Dial): number[] | undefined {
  const nodes = new Set<number>();
  let runs = 0;
  for (const [, [begin, end]] of dial.runsInView()) {
    // Even empty runs take time, where half a million rings are in view.
    if (nodes.size + end - begin > mostNodes || ++runs > 2 * mostNodes) return undefined;
    for (let node = begin; node < end; node++) nodes.add(node);
  }
  return [...nodes];
}

function colourOf(theme: Theme, map: MapPicture, node: number): string {
  const time = timeOf(map, node);
  if (time - 1 >= map.now) return theme.faintInk;
  if (map.chart.cells[node] === map.litCell) return theme.picked;
  if (map.kinds) return theme.kinds[(map.kinds[node] ?? 0) % theme.kinds.length] ?? theme.ink;
  return time >= map.now ? theme.frontier : visitedColour(theme, shareOf(time, map.latest));
}

/** How far its edge has grown, from 0 to 1. */
const growthOf = (map: MapPicture, node: number): number =>
  Math.max(0, Math.min(1, map.now - timeOf(map, node) + 1));

const isShown = (map: MapPicture, node: number): boolean =>
  map.showsLater || growthOf(map, node) === 1;

function paintSeenMoves(pen: Pen, dial: Dial, map: MapPicture, node: number): void {
  const { parents } = map.chart;
  for (const next of map.junctionAt(node)?.next ?? []) {
    if (next === nowhere || next >= parents.length || parents[next] === node || !isShown(map, next))
      continue;
    const [from, to] = [dial.pointOf(node), dial.pointOf(next)];
    const length = distance(to, from);
    // Bowed, since the way back to a parent would lie on the edge from it. Far off, only its beginning.
    const reach = Math.min(1, 2000 / length);
    const bow = Math.min(0.2, 30 / length);
    const points = Array.from({ length: 13 }, (_, at): Point => {
      const along = (reach * at) / 12;
      const [x, y] = between(from, to, along);
      const aside = 4 * bow * along * (1 - along);
      return [x - (to[1] - from[1]) * aside, y + (to[0] - from[0]) * aside];
    });
    pen.faded(0.7, () => pen.line(points, { stroke: pen.theme.softInk, width: 1, dash: [3, 4] }));
  }
}

export function paintEdges(pen: Pen, dial: Dial, map: MapPicture, nodes: number[]): void {
  const width = Math.max(1.1, Math.min(2.4, dial.framing.gap / 9));
  for (const node of nodes) {
    const [from, to] = [dial.pointOf(map.chart.parents[node] ?? node), dial.pointOf(node)];
    const grown = growthOf(map, node);
    if (grown < 1 && map.showsLater) pen.line([from, to], { stroke: pen.theme.faintInk, width: 1 });
    if (grown > 0)
      pen.line([from, between(from, to, grown)], { stroke: colourOf(pen.theme, map, node), width });
    if (map.showsSeenMoves && timeOf(map, node) < map.now) paintSeenMoves(pen, dial, map, node);
  }
}

const stamps = new WeakMap<State, { theme: Theme; canvas: OffscreenCanvas }>();

/** A state's small board, kept as an image so that panning stays smooth. */
function stampOf(state: State, { view, scene }: Picture, theme: Theme): OffscreenCanvas {
  const kept = stamps.get(state);
  if (kept?.theme === theme) return kept.canvas;
  const canvas = new OffscreenCanvas(2 * stampSide, 2 * stampSide);
  const context = canvas.getContext('2d');
  context?.scale(2, 2);
  const picture = { view, scene, pose: posing(state), highlights: [] };
  if (context) paintMiniature(context, picture, theme, { width: stampSide, height: stampSide });
  stamps.set(state, { theme, canvas });
  return canvas;
}

function paintMove(pen: Pen, dial: Dial, map: MapPicture, node: number, size: number): void {
  const [parent, way] = [map.chart.parents[node] ?? node, map.ways[map.chart.moves[node] ?? 0]];
  if (parent === node || !way) return;
  const [from, to] = [dial.pointOf(parent), dial.pointOf(node)];
  const reach = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const at = between(to, from, Math.min(0.5, (size / 2 + 14) / reach));
  const width = isPointing(way) ? 18 : 8 + 6.4 * way.sign.length;
  pen.box(at, width, 18, 9, { fill: pen.theme.paper, stroke: pen.theme.softInk, width: 1 });
  if (isPointing(way)) pen.icon(arrowOf(way), at, 18, { stroke: pen.theme.ink, width: 1.6 });
  else pen.text(way.sign, at, 10, pen.theme.ink);
}

function paintNameUnder(
  pen: Pen,
  label = '',
  [x, y]: Point,
  room: number,
  isReached: boolean,
): void {
  const size = Math.min(13, (2 * room) / (0.64 * label.length));
  if (!label || size < 8) return;
  pen.faded(0.85, () =>
    pen.box([x, y + 16], 0.66 * size * label.length + 4, size + 3, 4, { fill: pen.theme.paper }),
  );
  pen.text(label, [x, y + 16], size, isReached ? pen.theme.ink : pen.theme.softInk);
}

export function paintNodes(
  pen: Pen,
  dial: Dial,
  map: MapPicture,
  board: Picture,
  nodes: number[],
): void {
  const { width, height } = dial.room;
  for (const node of nodes) {
    const [point, size] = [dial.pointOf(node), dial.sizeOf(node)];
    const [x, y] = point;
    if (!isShown(map, node) || x < -size || y < -size || x > width + size || y > height + size)
      continue;
    const isReached = growthOf(map, node) === 1;
    const colour = isReached ? colourOf(pen.theme, map, node) : pen.theme.faintInk;
    if (size < leastBoard) {
      const isLit = isReached && map.chart.cells[node] === map.litCell;
      pen.disc(point, Math.max(isLit ? 3.5 : 1, Math.min(7, size * 0.3)), { fill: colour });
      if (board.scene.labels && size >= leastNamed)
        paintNameUnder(pen, map.junctionAt(node)?.state.label, point, size, isReached);
      continue;
    }
    paintMove(pen, dial, map, node, size);
    pen.box(point, size, size, 6, { fill: pen.theme.paper, stroke: colour, width: 2.5 });
    const state = map.junctionAt(node)?.state;
    if (!state) continue;
    const side = size - 8;
    pen.faded(isReached ? 1 : 0.35, () => {
      pen.context.drawImage(
        stampOf(state, board, pen.theme),
        x - side / 2,
        y - side / 2,
        side,
        side,
      );
    });
  }
}

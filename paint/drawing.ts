// A few states drawn whole, as a graph or as a line with arcs, in place of a board's cells.
import { pairs, range, ticks } from 'd3-array';
import type { Cell } from '../lib/engine';
import { colourAt, distanceOf } from './heat';
import { namesIn, paintName } from './names';
import { distance, Pen, shifted, type Canvas2D } from './pen';
import type { Picture } from './picture';
import { curveOf, placed, type Drawing, type Room } from './placing';
import { goalColour, inkOn, type Theme } from './theme';
import { paintToken } from './things';

export function paintDrawing(
  context: Canvas2D,
  picture: Picture,
  drawing: Drawing,
  theme: Theme,
  room: Room,
): void {
  const { scene, heat, pose, route, showsState, view, starts } = picture;
  const pen = new Pen(context, theme, {
    width: room.width,
    height: room.height,
    x: 0,
    y: 0,
    cell: 1,
  });
  const placing = placed(drawing, room);
  const { spots, radius } = placing;
  const indexOf = ({ row, col }: Cell): number => row * scene.cols + col;
  const colourOf = heat && colourAt(theme, heat);
  const layerOf = (node: number): number => (heat ? distanceOf(heat, node) : Infinity);
  const link = (from: number, to: number, stroke: string, width: number): void =>
    pen.line(
      range(25)
        .map((step) => step / 24)
        .map(curveOf(placing, from, to)),
      { stroke, width },
    );

  for (const [from, to] of drawing.links) link(from, to, theme.faintInk, drawing.spots ? 1.5 : 0.9);
  for (const [from, to] of drawing.links) {
    const colour = layerOf(from) + 1 === layerOf(to) ? colourOf?.(to) : undefined;
    if (colour) pen.faded(showsState ? 0.45 : 1, () => link(from, to, colour, 2.4));
  }

  const names = namesIn(scene);
  const small = Math.max(9, Math.min(14, radius * 0.75));
  const rim = Math.min(4, radius / 4);
  spots.forEach((spot, node) => {
    const mark = scene.scenery.charAt(node);
    const fill = view.solid.includes(mark) ? theme.faintInk : (colourOf?.(node) ?? theme.floor);
    pen.disc(spot, radius, { fill, stroke: theme.paper, width: 1.5 });
    if (mark === view.landmark) pen.disc(spot, radius, { stroke: goalColour, width: rim });
    paintName(pen, names[node] ?? '', spot, 1.7 * radius, 1.1 * radius, inkOn(fill));
    const value = scene.values[node];
    if (value !== undefined)
      pen.text(`±${String(value)}`, shifted(spot, 0, radius + small), small, theme.softInk);
  });

  const walked =
    route?.cells.subarray(0, Math.round(route.drawn * (route.cells.length - 1)) + 1) ?? [];
  // From rim to rim, and in front of the nodes that it passes, lest it seem to stop at one.
  for (const [from, to] of pairs(walked)) {
    const curve = curveOf(placing, from, to);
    const ends = [curve(0), curve(1)];
    const points = ticks(0, 1, 100)
      .map(curve)
      .filter((point) => ends.every((end) => distance(point, end) >= radius));
    pen.line(points, { stroke: theme.paper, width: 6 });
    pen.line(points, { stroke: theme.ink, width: 3.2 });
  }

  const ring = (cell: Cell, outset: number, stroke: string, width: number): void => {
    const spot = spots[indexOf(cell)];
    if (spot) pen.disc(spot, radius + outset, { stroke, width });
  };
  for (const start of starts ?? []) ring(start, 0, theme.start, rim);
  for (const each of picture.highlights) {
    if (!('way' in each))
      ring(each.cell, rim, each.kind === 'lit' ? theme.frontierOutline : theme.ink, 2);
  }
  const [from, to] = [pose.from[0], pose.to[0]];
  if (from && to) {
    const place = curveOf(placing, indexOf(from), indexOf(to))(pose.progress);
    paintToken(pen, place, radius - rim / 2, names[indexOf(pose.progress < 0.5 ? from : to)]);
  }

  // Last, so that no neighbour covers one.
  spots.forEach((spot, node) => {
    if (!colourOf?.(node) || heat?.label !== 'distance') return;
    const reach = 0.7 * radius + 0.3 * small;
    const tag = shifted(spot, reach, -reach - 1);
    pen.disc(tag, small * 0.66, { fill: theme.paper, stroke: theme.faintInk, width: 1 });
    pen.text(String(layerOf(node)), tag, small * 0.9, theme.ink);
  });
}

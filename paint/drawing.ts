// A few states drawn whole, as a graph or as a line with arcs, in place of a board's cells.
import { extent, least, min, pairs, range } from 'd3-array';
import type { Cell, Scene } from '../lib/engine';
import { colourAt, distanceOf } from './heat';
import { namesIn, paintName } from './names';
import { between, Pen, shifted, type Canvas2D, type Point } from './pen';
import type { Picture } from './picture';
import { endColours, inkOn, type Theme } from './theme';
import type { Viewport } from './viewport';

export interface Drawing {
  shape: 'graph' | 'line';
  /** For each cell, in any unit. */
  spots: Point[];
  /** From a cell to a cell. */
  links: [number, number][];
}

type Room = Pick<Viewport, 'width' | 'height'>;

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** In pixels. */
export function placed(
  { spots }: Drawing,
  { width, height }: Room,
): { spots: Point[]; radius: number } {
  const margin = Math.min(40, width / 16);
  const along = (axis: 0 | 1, room: number) => {
    const [low = 0, high = 0] = extent(spots, (spot) => spot[axis]);
    const scale = Math.min((room - 2 * margin) / (high - low || 1), 110);
    return (spot: Point): number => room / 2 + (spot[axis] - (low + high) / 2) * scale;
  };
  const [x, y] = [along(0, width), along(1, height)];
  const pixels = spots.map((spot): Point => [x(spot), y(spot)]);
  const gap = min(pixels, (spot, at) => min(pixels.slice(0, at), (other) => distance(spot, other)));
  return { spots: pixels, radius: Math.min(26, margin - 2, 0.44 * (gap ?? Infinity)) };
}

export function nodeAt(
  drawing: Drawing,
  { cols }: Scene,
  room: Room,
  point: Point,
): Cell | undefined {
  const { spots, radius } = placed(drawing, room);
  const away = (node: number): number => distance(spots[node] ?? point, point);
  const node = least(range(spots.length), away) ?? 0;
  return away(node) <= radius + 10 ? { row: Math.floor(node / cols), col: node % cols } : undefined;
}

/** On a line a jump forwards arches over it, and one backwards under it. */
function curveOf({ shape }: Drawing, from: Point, to: Point, room: Room): (along: number) => Point {
  const span = to[0] - from[0];
  const rise =
    shape === 'line' ? Math.sign(span) * Math.min(0.46 * room.height, 0.5 * Math.abs(span) + 8) : 0;
  return (along) => {
    if (rise === 0) return between(from, to, along);
    return shifted(
      between(from, to, (1 - Math.cos(Math.PI * along)) / 2),
      0,
      -rise * Math.sin(Math.PI * along),
    );
  };
}

export function paintDrawing(
  context: Canvas2D,
  picture: Picture,
  drawing: Drawing,
  theme: Theme,
  room: Room,
): void {
  const { scene, heat, pose, route, showsState, view } = picture;
  const pen = new Pen(context, theme, {
    width: room.width,
    height: room.height,
    x: 0,
    y: 0,
    cell: 1,
  });
  const { spots, radius } = placed(drawing, room);
  const indexOf = ({ row, col }: Cell): number => row * scene.cols + col;
  const colourOf = heat && colourAt(theme, heat);
  const layerOf = (node: number): number => (heat ? distanceOf(heat, node) : Infinity);
  const curve = (from: number, to: number) =>
    curveOf(drawing, spots[from] ?? [0, 0], spots[to] ?? [0, 0], room);
  const link = (from: number, to: number, stroke: string, width: number): void =>
    pen.line(
      range(25)
        .map((step) => step / 24)
        .map(curve(from, to)),
      { stroke, width },
    );

  for (const [from, to] of drawing.links)
    link(from, to, theme.faintInk, drawing.shape === 'line' ? 0.7 : 1.5);
  for (const [from, to] of drawing.links) {
    const colour = layerOf(from) + 1 === layerOf(to) ? colourOf?.(to) : undefined;
    if (colour) pen.faded(showsState ? 0.45 : 1, () => link(from, to, colour, 2.4));
  }
  const walked =
    route?.cells.subarray(0, Math.round(route.drawn * (route.cells.length - 1)) + 1) ?? [];
  for (const [from, to] of pairs(walked)) link(from, to, theme.ink, 3.2);

  const names = namesIn(scene);
  const small = Math.max(9, Math.min(13, radius * 0.75));
  spots.forEach((spot, node) => {
    const [mark, colour] = [scene.scenery.charAt(node), colourOf?.(node)];
    const fill = view.solid.includes(mark) ? theme.wall : (colour ?? theme.floor);
    pen.disc(spot, radius, {
      fill,
      stroke: mark === view.landmark ? endColours.goal : theme.paper,
      width: mark === view.landmark ? 4 : 1.5,
    });
    paintName(pen, names[node] ?? '', spot, 1.75 * radius, 1.05 * radius, inkOn(fill));
    const value = scene.values[node];
    if (value !== undefined)
      pen.text(`±${String(value)}`, shifted(spot, 0, radius + small), small, theme.softInk);
    if (!colour || heat?.label !== 'distance') return;
    const tag = shifted(
      spot,
      drawing.shape === 'line' ? 0 : radius * 0.85,
      drawing.shape === 'line' ? -radius - small : -radius * 0.85,
    );
    pen.disc(tag, small * 0.75, { fill: theme.paper, stroke: theme.faintInk, width: 1 });
    pen.text(String(layerOf(node)), tag, small * 0.9, theme.ink);
  });

  for (const highlight of picture.highlights) {
    const spot = spots[indexOf(highlight.cell)];
    if (spot && !('way' in highlight))
      pen.disc(spot, radius + 3, {
        stroke: highlight.kind === 'lit' ? theme.frontierOutline : theme.ink,
        width: 2,
      });
  }
  const [from, to] = [pose.from[0], pose.to[0]];
  if (from && to)
    pen.disc(curve(indexOf(from), indexOf(to))(pose.progress), radius + 1, {
      stroke: endColours.start,
      width: 4,
    });
}

// Where the nodes and links of a small graph or a line lie on a canvas.
import { extent, greatest, least, min, range } from 'd3-array';
import type { Cell, Scene } from '../lib/engine';
import { between, distance, shifted, type Point } from './pen';
import type { Viewport } from './viewport';

export interface Drawing {
  /** For each cell, in any unit. A line has none, since its shape depends on the room. */
  spots?: Point[];
  count: number;
  /** From a cell to a cell. */
  links: [number, number][];
}

export type Room = Pick<Viewport, 'width' | 'height'>;

/** In pixels. */
interface Placing {
  spots: Point[];
  radius: number;
  /** The most that a link bows aside. */
  rise: number;
}

// In pixels, from one point to the next: the least on a straight line, and enough on a wrapped one.
const [leastPitch, amplePitch] = [29, 50];

/** A line too long to be read is wrapped, like text. */
function placedOnLine(count: number, { width, height }: Room): Placing {
  const pitchIn = (rows: number): number =>
    Math.min(width / (Math.ceil(count / rows) + 0.6), height / (rows + 0.5));
  const rows =
    pitchIn(1) >= leastPitch
      ? 1
      : (greatest(range(1, count + 1), (each) => Math.min(amplePitch, pitchIn(each))) ?? 1);
  const cols = Math.ceil(count / rows);
  const [across, down] = [Math.min(110, width / (cols + 0.6)), height / (rows + 0.5)];
  const spots = range(count).map((point): Point => {
    const row = Math.floor(point / cols);
    const col = (point % cols) - (cols - 1) / 2;
    return [width / 2 + col * across, height / 2 + (row - (rows - 1) / 2) * down];
  });
  return {
    spots,
    radius: Math.min(26, (rows > 1 ? 0.38 : 0.43) * Math.min(across, down)),
    rise: rows > 1 ? 0.55 * down : 0.46 * height,
  };
}

export function placed({ spots, count }: Drawing, room: Room): Placing {
  if (!spots) return placedOnLine(count, room);
  const margin = Math.min(40, room.width / 16);
  const along = (axis: 0 | 1, side: number) => {
    const [low = 0, high = 0] = extent(spots, (spot) => spot[axis]);
    const scale = Math.min((side - 2 * margin) / (high - low || 1), 110);
    return (spot: Point): number => side / 2 + (spot[axis] - (low + high) / 2) * scale;
  };
  const [x, y] = [along(0, room.width), along(1, room.height)];
  const pixels = spots.map((spot): Point => [x(spot), y(spot)]);
  const gap = min(pixels, (spot, at) => min(pixels.slice(0, at), (other) => distance(spot, other)));
  return { spots: pixels, radius: Math.min(26, margin - 6, 0.44 * (gap ?? Infinity)), rise: 0 };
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

/** A link bows to its left: over a row as it goes right, and under it on the way back. */
export function curveOf({ spots, rise }: Placing, from: number, to: number) {
  const [start = [0, 0], end = start] = [spots[from], spots[to]];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy) || 1;
  const bow = Math.min(rise, dy ? 6 : 0.5 * length + 4) / length;
  return (along: number): Point => {
    const aside = bow * Math.sin(Math.PI * along);
    const middle = between(start, end, (1 - Math.cos(Math.PI * along)) / 2);
    return shifted(middle, aside * dy, -aside * dx);
  };
}

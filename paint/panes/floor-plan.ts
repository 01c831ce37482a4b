// Where the floors lie on a canvas: in rows, as large as they all fit.
import { greatest, range } from 'd3-array';
import type { Cell, Scene, State } from '../../lib/engine';
import type { History } from '../../lib/history';
import { cornerOf, placeOn, sizeOf } from '../../lib/levels';
import type { Room } from '../map/dial';
import type { Viewport } from '../viewport';

export interface ShownFloor {
  first: State;
  history: History;
  name: string;
  /** How it was first reached, in words, and from where. */
  arrival: string;
  from: { floor: number; cell: number } | undefined;
}

export interface FloorsPicture {
  floors: ShownFloor[];
  /** For each state of the route, its floor. */
  route: Int32Array;
  /** The floor of the state on show, and the floor under the pointer. */
  marked: number | undefined;
  pointed: number | undefined;
  /** Whether floors that are still to come have their places marked. */
  showsLater: boolean;
  showsDistances: boolean;
  /** The floors that a mistake has merged into these, each with the one that it falls into. */
  collapse?: { floors: ShownFloor[]; into: number[]; progress: number } | undefined;
}

/** A floor's board, in CSS pixels. Its name stands above it. */
export interface Plot extends Room {
  left: number;
  top: number;
  cell: number;
  textSize: number;
  /** How wide its words may be. */
  textWidth: number;
}

const gutter = 12;
const largestCell = 72;
const leastDetailedCell = 9;

// In pixels: the least in which a floor's name and its cells can be read.
const leastPitch = 140;
const leastHeading = 40;

/** The height in which that many floors can all be read, however narrow their room is. */
export function readableHeight(scene: Scene, count: number, width: number): number {
  const { rows, cols } = sizeOf(scene);
  const across = Math.max(1, Math.floor(width / leastPitch));
  const cell = Math.min(width / across, leastPitch) / Math.max(rows, cols);
  return Math.ceil(count / across) * (rows * cell + leastHeading);
}

export function plotsOf(scene: Scene, count: number, room: Room): Plot[] {
  const { rows, cols } = sizeOf(scene);
  const textSize = Math.max(10, Math.min(18, Math.sqrt((room.width * room.height) / count) / 17));
  const heading = textSize * 2.75;
  const cellWith = (across: number): number =>
    Math.min(
      largestCell,
      (room.width / across - gutter) / cols,
      (room.height / Math.ceil(count / across) - heading - gutter / 2) / rows,
    );
  const across = greatest(range(count, 0, -1), cellWith) ?? 1;
  const exact = Math.max(0.05, cellWith(across));
  const cell = exact > 12 ? Math.floor(exact) : exact;
  const [width, height] = [cols * cell, rows * cell];
  const pitch = [
    Math.min(room.width / across, Math.max(width + 3 * gutter, 150)),
    height + heading + gutter / 2,
  ] as const;
  const top = (room.height - Math.ceil(count / across) * pitch[1]) / 2;
  return range(count).map((floor) => ({
    left: Math.round(
      (room.width - across * pitch[0]) / 2 + ((floor % across) + 0.5) * pitch[0] - width / 2,
    ),
    top: Math.round(top + Math.floor(floor / across) * pitch[1] + heading),
    width,
    height,
    cell,
    textSize,
    textWidth: pitch[0] - 6,
  }));
}

/** From the plot's corner. Of a board of several levels it shows the floor's own. */
export function viewportOf(
  { levels }: Scene,
  { first }: ShownFloor,
  { width, height, cell }: Plot,
): Viewport {
  const { row, col } =
    levels.count > 1
      ? cornerOf(levels, placeOn(levels, first.cell)?.level ?? 0)
      : { row: 0, col: 0 };
  return {
    width,
    height,
    cell,
    x: -col * cell,
    y: -row * cell,
    isCoarse: cell < leastDetailedCell,
  };
}

/** The middle of a cell of a floor, on the canvas. */
export function pointOn(
  scene: Scene,
  floor: ShownFloor,
  plot: Plot,
  { row, col }: Cell,
): [number, number] {
  const { x, y, cell } = viewportOf(scene, floor, plot);
  return [plot.left + x + (col + 0.5) * cell, plot.top + y + (row + 0.5) * cell];
}

export function spotAt(
  scene: Scene,
  floors: ShownFloor[],
  room: Room,
  x: number,
  y: number,
): { floor: number; cell: Cell } | undefined {
  const plots = plotsOf(scene, floors.length, room);
  const floor = plots.findIndex(
    ({ left, top, width, height }) => x >= left && x < left + width && y >= top && y < top + height,
  );
  const [plot, shown] = [plots[floor], floors[floor]];
  if (!plot || !shown) return undefined;
  const viewport = viewportOf(scene, shown, plot);
  const [row, col] = [
    (y - plot.top - viewport.y) / plot.cell,
    (x - plot.left - viewport.x) / plot.cell,
  ];
  return { floor, cell: { row: Math.floor(row), col: Math.floor(col) } };
}

/** The layer in which a floor appears. */
export const reachedIn = ({ cols }: Scene, { history, first }: ShownFloor): number =>
  history.firstLayer[first.cell.row * cols + first.cell.col] ?? 0;

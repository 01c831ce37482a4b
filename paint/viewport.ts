// Where a board lies on a canvas.
import type { Cell } from '../lib/engine';

export interface Size {
  rows: number;
  cols: number;
}

/** In CSS pixels: the canvas's size, the board's top left corner and a cell's side. */
export interface Viewport {
  width: number;
  height: number;
  x: number;
  y: number;
  cell: number;
  /** A cell's width and height, where a thin board is drawn thicker than it is. */
  stretched?: Sides;
  /** Whether it is one of many small boards, whose cells are then drawn as plain squares. */
  isCoarse?: boolean;
}

type Sides = readonly [across: number, down: number];

const largestCell = 200;
// A thin board is thickened until each line, or all of them together, has this many pixels.
const leastLine = 16;
const leastThickness = 48;

export const cellSides = ({ cell, stretched }: Pick<Viewport, 'cell' | 'stretched'>): Sides =>
  stretched ?? [cell, cell];

/** With square cells, a board of 1 by 1000 would be a hairline. */
function stretchOf({ rows, cols }: Size, cell: number): Sides | undefined {
  const side = Math.min(leastLine, leastThickness / Math.min(rows, cols));
  // Stretched cells lose their detail, which a small gain is not worth.
  if (!isLarge({ rows, cols }) || side < 2 * cell) return undefined;
  return rows < cols ? [cell, side] : [side, cell];
}

/** Room for the numbers of the rows and columns, on both sides so that the board stays centred. */
const marginsOf = (size: Size): number => (isLarge(size) ? 56 : 36);

/** The whole board, centred and as large as fits. */
export function fit(
  size: Size,
  width: number,
  height: number,
  margins = marginsOf(size),
): Viewport {
  const { rows, cols } = size;
  const exact = Math.min((width - margins) / cols, (height - margins) / rows, largestCell);
  // Whole pixels keep the gaps between cells even.
  const cell = exact > 16 ? Math.floor(exact) : exact;
  const stretched = stretchOf(size, cell);
  const [across, down] = cellSides({ cell, stretched });
  const [x, y] = [Math.round((width - cols * across) / 2), Math.round((height - rows * down) / 2)];
  return { width, height, cell, stretched, x, y };
}

/** The least room in which the whole board is as large as it is in this room. */
export function snugRoom(
  size: Size,
  width: number,
  height: number,
): Pick<Viewport, 'width' | 'height'> {
  const [across, down] = cellSides(fit(size, width, height));
  const margins = marginsOf(size);
  return {
    width: Math.ceil(size.cols * across) + margins,
    height: Math.ceil(size.rows * down) + margins,
  };
}

/** A closer look: the point of the board that is in the middle, and a cell's side. */
export interface Framing {
  row: number;
  col: number;
  cell: number;
}

/** The board as framed, with no more empty space round it than the whole board has. */
export function framed(
  size: Size,
  framing: Framing | undefined,
  width: number,
  height: number,
): Viewport {
  const whole = fit(size, width, height);
  if (!framing || framing.cell <= whole.cell) return whole;
  return closeUp(size, framing, width, height, stretchOf(size, framing.cell), marginsOf(size) / 2);
}

function closeUp(
  { rows, cols }: Size,
  { row, col, cell }: Framing,
  width: number,
  height: number,
  stretched?: Sides,
  margin = 0,
): Viewport {
  const corner = (room: number, cells: number, side: number, middle: number): number => {
    const spare = room - cells * side;
    return spare > 2 * margin
      ? spare / 2
      : Math.min(margin, Math.max(spare - margin, room / 2 - middle * side));
  };
  const [across, down] = cellSides({ cell, stretched });
  const [x, y] = [corner(width, cols, across, col), corner(height, rows, down, row)];
  return { width, height, cell, stretched, x, y };
}

/** The rows and columns that show on the canvas. The bottom and the right are one past the last. */
export function visibleRange({ rows, cols }: Size, viewport: Viewport) {
  const { width, height, x, y } = viewport;
  const [across, down] = cellSides(viewport);
  return {
    top: Math.max(0, Math.floor(-y / down)),
    left: Math.max(0, Math.floor(-x / across)),
    bottom: Math.min(rows, Math.ceil((height - y) / down)),
    right: Math.min(cols, Math.ceil((width - x) / across)),
  };
}

export function forEachVisibleCell(
  size: Size,
  viewport: Viewport,
  visit: (index: number, row: number, col: number) => void,
): void {
  const { top, left, bottom, right } = visibleRange(size, viewport);
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) visit(row * size.cols + col, row, col);
  }
}

/** The cell under a point of the canvas, if any. */
export function cellAt(
  { rows, cols }: Size,
  view: Viewport,
  x: number,
  y: number,
): Cell | undefined {
  const [across, down] = cellSides(view);
  const row = Math.floor((y - view.y) / down);
  const col = Math.floor((x - view.x) / across);
  return row >= 0 && row < rows && col >= 0 && col < cols ? { row, col } : undefined;
}

/** Whether a board has too many cells to be taken in whole. */
export const isLarge = ({ rows, cols }: Size): boolean => Math.max(rows, cols) > 20;

// Across a miniature's shorter side. It looks closer at a board too thin to fill it.
const cellsInCloseUp = { least: 3, most: 9 };

/** For a small picture of a state: the whole board or, of a large one, the part around a cell. */
export function miniature(size: Size, { row, col }: Cell, width: number, height: number): Viewport {
  if (!isLarge(size)) return fit(size, width, height, 0);
  const { least, most } = cellsInCloseUp;
  const cell = Math.min(width, height) / Math.max(least, Math.min(most, size.rows, size.cols));
  return closeUp(size, { row: row + 0.5, col: col + 0.5, cell }, width, height);
}

// Where a board lies on a canvas.
import type { Cell } from '../../lib/engine';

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
}

const largestCell = 200;

/** The whole board, centred and as large as fits. */
export function fit({ rows, cols }: Size, width: number, height: number): Viewport {
  // Pieces are magnified on a large board, and need room where they stand at its edge.
  const margins = isLarge({ rows, cols }) ? 22 : 0;
  const exact = Math.min((width - margins) / cols, (height - margins) / rows, largestCell);
  // Whole pixels keep the gaps between cells even.
  const cell = exact > 16 ? Math.floor(exact) : exact;
  const centre = (room: number, cells: number): number => Math.round((room - cells * cell) / 2);
  return { width, height, cell, x: centre(width, cols), y: centre(height, rows) };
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
  return framing && framing.cell > whole.cell ? closeUp(size, framing, width, height) : whole;
}

function closeUp(
  { rows, cols }: Size,
  { row, col, cell }: Framing,
  width: number,
  height: number,
): Viewport {
  const corner = (room: number, cells: number, middle: number): number => {
    const spare = room - cells * cell;
    return spare > 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - middle * cell));
  };
  return { width, height, cell, x: corner(width, cols, col), y: corner(height, rows, row) };
}

/** The rows and columns that show on the canvas. The bottom and the right are one past the last. */
export function visibleRange({ rows, cols }: Size, { width, height, x, y, cell }: Viewport) {
  return {
    top: Math.max(0, Math.floor(-y / cell)),
    left: Math.max(0, Math.floor(-x / cell)),
    bottom: Math.min(rows, Math.ceil((height - y) / cell)),
    right: Math.min(cols, Math.ceil((width - x) / cell)),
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
  const row = Math.floor((y - view.y) / view.cell);
  const col = Math.floor((x - view.x) / view.cell);
  return row >= 0 && row < rows && col >= 0 && col < cols ? { row, col } : undefined;
}

/** Whether a board has too many cells to be taken in whole. */
export const isLarge = ({ rows, cols }: Size): boolean => Math.max(rows, cols) > 20;

const cellsInCloseUp = 9;

/** For a small picture of a state: the whole board or, of a large one, the part around a cell. */
export function miniature(size: Size, { row, col }: Cell, width: number, height: number): Viewport {
  if (!isLarge(size)) return fit(size, width, height);
  const cell = Math.min(width, height) / cellsInCloseUp;
  return closeUp(size, { row: row + 0.5, col: col + 0.5, cell }, width, height);
}

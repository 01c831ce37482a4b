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

const largestCell = 132;

/** The whole board, centred and as large as fits. */
export function fit({ rows, cols }: Size, width: number, height: number): Viewport {
  const exact = Math.min(width / cols, height / rows, largestCell);
  // Whole pixels keep the gaps between cells even.
  const cell = exact > 16 ? Math.floor(exact) : exact;
  const centre = (room: number, cells: number): number => Math.round((room - cells * cell) / 2);
  return { width, height, cell, x: centre(width, cols), y: centre(height, rows) };
}

/** Visits the cells that show on the canvas. */
export function forEachVisibleCell(
  { rows, cols }: Size,
  { width, height, x, y, cell }: Viewport,
  visit: (index: number, row: number, col: number) => void,
): void {
  const rowEnd = Math.min(rows, (height - y) / cell);
  const colEnd = Math.min(cols, (width - x) / cell);
  for (let row = Math.max(0, Math.floor(-y / cell)); row < rowEnd; row++) {
    for (let col = Math.max(0, Math.floor(-x / cell)); col < colEnd; col++) {
      visit(row * cols + col, row, col);
    }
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

const mostCellsInMiniature = 20;
const cellsInCloseUp = 9;

/** For a small picture of a state: the whole board or, of a large one, the part around a cell. */
export function miniature(size: Size, focus: Cell, width: number, height: number): Viewport {
  if (Math.max(size.rows, size.cols) <= mostCellsInMiniature) return fit(size, width, height);
  const cell = Math.min(width, height) / cellsInCloseUp;
  const corner = (room: number, cells: number, at: number): number =>
    Math.min(0, Math.max(room - cells * cell, room / 2 - (at + 0.5) * cell));
  const x = corner(width, size.cols, focus.col);
  return { width, height, cell, x, y: corner(height, size.rows, focus.row) };
}

// Where a cell lies among the levels of a board, which the engine lays side by side on one sheet.
import type { Cell, Levels, PuzzleKind, Scene } from './engine';

export interface Place extends Cell {
  level: number;
}

export const oneLevel: Levels = { count: 1, each: { rows: 0, cols: 0 }, across: 1 };

/** The line that a board has more than its input, where states lie on the corners of its squares. */
export const spareLineOf = ({ isDrawn, isStaged }: PuzzleKind): number =>
  Number(isDrawn && isStaged);

/** As the input gives it. */
export function sizeOf(
  { rows, cols, levels }: Scene,
  spare = 0,
): Record<'rows' | 'cols' | 'levels', number> {
  return {
    ...(levels.count > 1 ? levels.each : { rows: rows - spare, cols: cols - spare }),
    levels: levels.count,
  };
}

/** A level's top left cell on the sheet. The row above it is a gap, and so is the column after. */
export const cornerOf = ({ each, across }: Levels, level: number): Cell => ({
  row: Math.floor(level / across) * (each.rows + 1) + 1,
  col: (level % across) * (each.cols + 1),
});

/** Nothing for a cell in a gap. */
export function placeOn({ count, each, across }: Levels, { row, col }: Cell): Place | undefined {
  if (count === 1) return { level: 0, row, col };
  const [down, along] = [each.rows + 1, each.cols + 1];
  const level = Math.floor(row / down) * across + Math.floor(col / along);
  const place = { level, row: (row % down) - 1, col: col % along };
  return place.row >= 0 && place.col < each.cols && level < count ? place : undefined;
}

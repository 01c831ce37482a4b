// The letters of a route, as directions on the screen.
import type { Cell } from '../../lib/engine';

export const offsets = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] } as const;
export type Direction = keyof typeof offsets;

export const arrowKeys: Partial<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowRight: 'R',
  ArrowDown: 'D',
  ArrowLeft: 'L',
};

export function neighbour({ row, col }: Cell, direction: Direction, cells = 1): Cell {
  const [dx, dy] = offsets[direction];
  return { row: row + dy * cells, col: col + dx * cells };
}

/** The direction nearest to a movement across and down. */
export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'R' : 'L';
  return dy > 0 ? 'D' : 'U';
}

/** The way to a cell from the nearest of some others. Nothing where it is one of them. */
export function directionTowards(target: Cell, cells: Cell[]): Direction | undefined {
  const [nearest] = cells
    .map(({ row, col }) => [target.col - col, target.row - row] as const)
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  return nearest?.some((offset) => offset !== 0) ? directionOf(...nearest) : undefined;
}

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a?.row === b?.row && a?.col === b?.col;

// Directions on the screen, and the moves that they stand for.
import { greatest, least } from 'd3-array';
import type { Cell, Levels, Way } from '../../lib/engine';
import { placeOn } from '../../lib/levels';

const offsets = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] } as const;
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

/** The move that goes one cell that way, if there is one. */
export function wayOf(ways: Way[], direction: Direction): Way | undefined {
  return ways.find(({ offset }) => sameCell(offset, neighbour({ row: 0, col: 0 }, direction)));
}

/** The move that points most nearly at a cell from the nearest of some others, unless it is one of them. */
export function wayTowards(
  ways: Way[],
  levels: Levels,
  target: Cell,
  cells: Cell[],
): Way | undefined {
  const from = least(cells, ({ row, col }) => Math.hypot(target.row - row, target.col - col));
  const [here, there] = [from && placeOn(levels, from), placeOn(levels, target)];
  if (!here || !there) return undefined;
  const climb = Math.sign(there.level - here.level);
  if (climb) return ways.find((way) => way.levels === climb);
  if (sameCell(here, there)) return undefined;
  const [down, across] = [there.row - here.row, there.col - here.col];
  return greatest(
    ways.filter((way) => !way.levels),
    ({ offset: { row, col } }) => (row * down + col * across) / Math.hypot(row, col),
  );
}

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a?.row === b?.row && a?.col === b?.col;

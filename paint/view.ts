// How a puzzle looks. A view holds no rule: it draws the marks and pieces that the engine gives it.
import type { Piece } from '../lib/engine';
import { between, centreOf, type Pen, type Point } from './pen';

/** The pieces of a state, part of the way through a move to the next. */
export interface Pose {
  from: Piece[];
  to: Piece[];
  progress: number;
}

export interface PuzzleView {
  judge: { name: string; url: string };
  /** The scenery that takes the place of the floor, such as walls. */
  solid: string;
  /** The scenery that must still be found when cells are too small to draw, such as the goal. */
  landmark?: string;
  paintScenery(pen: Pen, mark: string, centre: Point): void;
  paintPieces(pen: Pen, pose: Pose): void;
  /** Shows what carried the mover onto a cell that looks out of bounds at the start. */
  paintGhost?(pen: Pen, mark: string, centre: Point): void;
}

export const still = (pieces: Piece[]): Pose => ({ from: pieces, to: pieces, progress: 0 });

export const eased = (progress: number): number => progress * progress * (3 - 2 * progress);

/** Where the one piece with this mark is, part of the way through the move. */
export function placeOf({ from, to, progress }: Pose, mark: string): Point | undefined {
  const before = from.find((piece) => piece.mark === mark);
  const after = to.find((piece) => piece.mark === mark) ?? before;
  return before && after && between(centreOf(before), centreOf(after), progress);
}

// How a puzzle looks. A view holds no rule: it draws the marks and pieces that the engine gives it.
import type { Piece, PuzzleKind, Scene, State, Way } from '../lib/engine';
import { oneLevel } from '../lib/levels';
import { between, centreOf, type Pen, type Point } from './pen';

/** The pieces of a state, part of the way through a move to the next. */
export interface Pose {
  from: Piece[];
  to: Piece[];
  progress: number;
  /** The state that it is nearest to, for the pictures that give each state a place of its own. */
  state?: State | undefined;
  /** The moves of its route that have been made, with a fraction for the one under way. */
  made?: number;
}

/** The piece of a state of which only the cell is known. */
export const bareMark = '?';

export const viewNames = ['board', 'floors', 'map'] as const;
export type ViewName = (typeof viewNames)[number];

export interface PuzzleView {
  /** The pictures that suit it best, side by side where there is room. The board by default. */
  opensOn?: ViewName[];
  /** Whether the pieces fill the board, so that they and the search cannot be shown at once. */
  isCovered?: boolean;
  /** The scenery that takes the place of the floor, such as walls. */
  solid: string;
  /** The scenery that must still be found when cells are too small to draw, such as the goal. */
  landmark?: string;
  /** Whether the ground is a thing to see, which the legend then names. */
  paintsGround?: boolean;
  /** Whether each piece is a whole mover, as where there are several starts. */
  hasLonePieces?: boolean;
  /** Where several things move at once, the name of the one whose cell is the state's. */
  leader?: string;
  /** The scenery that fills the middle of its cell, so that a number there moves to the corner. */
  busy?: string;
  /** How its states are drawn where there are few. They lie on a sheet otherwise. */
  drawnAs?: 'graph' | 'line';
  /** Whether its rows and columns mean something, though its cells have names. */
  hasAxes?: boolean;
  /** Whether its states are the corners of tiles. They are then discs, in front of what lies across cells. */
  hasCorners?: boolean;
  /** Whether its piece is a mere token, which is left out until one state is on show. */
  hasToken?: boolean;
  /** What it draws that no input has, for the legend: a symbol for the name of each. */
  ownMarks?: Record<string, string>;
  /** What lies across cells. `trail` is the cells of the route as far as it has been drawn or walked. */
  paintOver?(pen: Pen, scene: Scene, pose: Pose, trail: Uint32Array): void;
  /** A state by itself, in place of a small board. The pen's unit is the picture's height. */
  paintPortrait?(pen: Pen, scene: Scene, state: State): void;
  paintScenery(pen: Pen, mark: string, centre: Point, isReached?: boolean): void;
  paintPieces(pen: Pen, pose: Pose): void;
  /** Shows what carried the mover onto a cell that looks out of bounds at the start. */
  paintGhost?(pen: Pen, mark: string, centre: Point): void;
}

/** What a puzzle's view.ts exports as `view`. A board that is no case yet has no ways. */
export type MakeView = (kind: PuzzleKind, ways: Way[]) => PuzzleView;

/** The symbols that a problem writes the marks of those names with. */
export const symbolsOf = ({ palette, extras }: PuzzleKind, ...names: string[]): string =>
  [...palette, ...extras]
    .flatMap(({ name, symbols }) => (names.includes(name) ? symbols : []))
    .join('');

/** A board of one cell. */
export const sample = (scenery: string, pieces: Piece[] = []): Scene => ({
  rows: 1,
  cols: 1,
  scenery,
  pieces,
  levels: oneLevel,
  labels: '',
  values: [],
});

export const still = (pieces: Piece[]): Pose => ({ from: pieces, to: pieces, progress: 0 });

export const posing = (state: State): Pose => ({ ...still(state.pieces), state });

export const eased = (progress: number): number => progress * progress * (3 - 2 * progress);

/** Where the one piece with this mark is, part of the way through the move. */
export function placeOf({ from, to, progress }: Pose, mark: string): Point | undefined {
  const before = from.find((piece) => piece.mark === mark);
  const after = to.find((piece) => piece.mark === mark) ?? before;
  return before && after && between(centreOf(before), centreOf(after), progress);
}

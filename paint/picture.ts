// Everything that a painting of the board depends on, besides its theme and its size.
import type { Cell, Scene, Way } from '../lib/engine';
import type { History } from '../lib/history';
import type { Drawing } from './placing';
import type { Pose, PuzzleView } from './view';

/** The cells that a loop has pushed so far, and whether each still waits for its turn. */
export type Footprints = Map<number, { dist: number; waits: boolean }>;

/** The search at one layer. */
export interface Heat {
  history: History;
  /** The tops of the colour scales, which searches that are compared share. */
  most: History['most'];
  layer: number;
  /** The layer being faded out, and how far the fade has got, from 0 to 1. */
  previousLayer: number;
  fade: number;
  colourBy: 'layer' | 'count';
  /** What each reached cell says. */
  label: CellLabel;
  /** In single steps, in place of the layers. */
  footprints?: Footprints | undefined;
  /** For arrows: the move that first led to each cell. */
  arrivalAt?: ((cell: number) => Way | undefined) | undefined;
}

export const cellLabels = ['nothing', 'distance', 'arrows', 'count', 'ghosts'] as const;
export type CellLabel = (typeof cellLabels)[number];

export interface Trail {
  cells: Uint32Array;
  /** How much of it is drawn, from 0 to 1. */
  drawn: number;
  /** Whether it leads to some state other than the answer's. */
  isAside?: boolean;
}

/** A frame round a cell, or a badge on its side for a move from it. */
export type Highlight =
  | { kind: 'hovered' | 'selected' | 'lit' | 'obstacle'; cell: Cell }
  | { kind: 'new' | 'seen' | 'refused' | 'trying'; cell: Cell; way: Way };

export interface Picture {
  view: PuzzleView;
  scene: Scene;
  pose: Pose;
  highlights: Highlight[];
  /** The number of the first row and column, and the name of a level. A small picture does without. */
  numbering?: { first: number; nameOfLevel: (level: number) => string } | undefined;
  /** They keep their mark when the mover has left. A small picture does without. */
  starts?: Cell[] | undefined;
  heat?: Heat;
  /** For each cell, the step from which it may no longer be entered. */
  deadlines?: Uint32Array | undefined;
  /** In place of the cells. */
  drawing?: Drawing | undefined;
  route?: Trail;
  /** Cells that a line will be drawn over, other than the route's. */
  crossed?: Uint32Array | undefined;
  /** Whether the pieces are one particular state, which the heat then stands back from. */
  showsState?: boolean;
  /** A flag for each cell, set where it is to be struck through. */
  struck?: Uint8Array | undefined;
}

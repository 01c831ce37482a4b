// Everything that a painting of the board depends on, besides its theme and its size.
import type { Cell, Scene, Way } from '../lib/engine';
import type { History } from '../lib/history';
import type { Pose, PuzzleView } from './view';

/** The search at one layer. */
export interface Heat {
  history: History;
  /** The tops of the colour scales, which searches that are compared share. */
  most: History['most'];
  layer: number;
  /** The layer being faded out, and how far the fade has got, from 0 to 1. */
  previousLayer: number;
  fade: number;
  /** How strongly the layer before the frontier still shows, from 0 to 1. */
  linger: number;
  colourBy: 'layer' | 'count';
  /** Whether a state is its cell and no more, so that a count would always be 1. */
  isStateACell: boolean;
}

export interface Trail {
  cells: Uint32Array;
  /** How much of it is drawn, from 0 to 1. */
  drawn: number;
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
  /** Counting from 1. A small picture does without. */
  nameOfLevel?: (level: number) => string;
  heat?: Heat;
  route?: Trail;
  /** Whether the pieces are one particular state, which the heat then stands back from. */
  showsState?: boolean;
  /** A flag for each cell, set where it is to be struck through. */
  struck?: Uint8Array | undefined;
}

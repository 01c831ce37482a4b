// Everything that a painting of the board depends on, besides its theme and its size.
import type { Scene } from '../../lib/engine';
import type { History } from '../model/history';
import type { Pose, PuzzleView } from '../puzzles/view';

/** The search at one layer. */
export interface Heat {
  history: History;
  layer: number;
  /** The layer being faded out, and how far the fade has got, from 0 to 1. */
  previousLayer: number;
  fade: number;
  /** How strongly the layer before the frontier still shows, from 0 to 1. */
  linger: number;
  colourBy: 'layer' | 'count';
}

export interface Trail {
  cells: Uint32Array;
  /** How much of it is drawn, from 0 to 1. */
  drawn: number;
}

export interface Picture {
  view: PuzzleView;
  scene: Scene;
  pose: Pose;
  heat?: Heat;
  route?: Trail;
  /** Whether the pieces are one particular state, which the heat then stands back from. */
  showsState?: boolean;
}

// The case on the board: its scene, and its search as far as that has got.
import { signal } from '@preact/signals';
import type { Answer } from '../../lib/case-search';
import type { Scene } from '../../lib/engine';
import type { Solver } from '../worker/solver';
import { History } from './history';

export class WatchedCase {
  readonly history: History;
  readonly answer = signal<Answer | undefined>(undefined);
  readonly searching = signal(false);

  constructor(
    readonly solver: Solver,
    readonly puzzle: string,
    readonly index: number,
    readonly scene: Scene,
    /** A board that breaks its puzzle's rules is shown, but has no search. */
    readonly isDraft: boolean,
  ) {
    this.history = new History(scene.rows * scene.cols);
  }

  get lastLayer(): number {
    return Math.max(0, this.history.layerCount.value - 1);
  }
}

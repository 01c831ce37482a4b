// The case on the board: its scene, and its search as far as that has got.
import { signal } from '@preact/signals';
import type { Answer } from '../../lib/case-search';
import type { Cell, Scene, Span } from '../../lib/engine';
import type { Solver } from '../worker/solver';
import { History } from '../../lib/history';
import { Selection } from './selection';

export class WatchedCase {
  readonly history: History;
  readonly selection: Selection;
  readonly answer = signal<Answer | undefined>(undefined);
  readonly searching = signal(false);

  constructor(
    readonly solver: Solver,
    readonly puzzle: string,
    readonly index: number,
    readonly scene: Scene,
    /** A board that breaks its puzzle's rules is shown, but has no search. */
    readonly isDraft: boolean,
    /** The input that it was read from, and its place there. */
    readonly origin: { text: string; span: Span },
    /** Where the judge's format has one. */
    readonly stepLimit: number | undefined,
  ) {
    this.history = new History(scene.rows * scene.cols);
    this.selection = new Selection(solver);
  }

  contains({ row, col }: Cell): boolean {
    return row < this.scene.rows && col < this.scene.cols;
  }

  indexOf({ row, col }: Cell): number {
    return row * this.scene.cols + col;
  }

  get lastLayer(): number {
    return Math.max(0, this.history.layerCount.value - 1);
  }
}

// The watched case searched with one mistake, and how that compares with the right search.
import { batch, computed, signal } from '@preact/signals';
import type { GivenMistake } from '../../../lib/engine';
import type { Outcome, Parting } from '../../worker/debugging';
import { History } from '../../../lib/history';
import { Charts } from '../charts';
import { runJob } from '../query';
import type { WatchedCase } from '../watched-case';

export type Finding = 'same' | 'slower' | 'wrong' | 'stopped' | 'undecided';

export class Experiment {
  readonly history: History;
  readonly charts: Charts;
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** Set once the layers have been compared, whether they differ or not. */
  readonly compared = signal<{ difference: Parting | undefined } | undefined>(undefined);
  private cancelled = false;

  /** The states pushed, for each one that the right search pushes. */
  readonly ratio = computed(
    () => this.history.visitedBy(Infinity) / this.watched.history.visitedBy(Infinity),
  );

  readonly finding = computed((): Finding | undefined => {
    const outcome = this.outcome.value;
    if (!outcome) return undefined;
    if (outcome.output === undefined) return this.ratio.value >= 2 ? 'stopped' : 'undecided';
    if (!outcome.isAccepted) return 'wrong';
    return this.ratio.value >= 1.1 ? 'slower' : 'same';
  });

  constructor(
    readonly watched: WatchedCase,
    readonly mistake: GivenMistake,
  ) {
    const cellCount = watched.scene.scenery.length;
    this.history = new History(cellCount);
    this.charts = new Charts(
      watched.solver,
      cellCount,
      () => this.outcome.value && 'ended',
      mistake,
    );
  }

  /** Settles once the searches have been compared, or it is cancelled. */
  async run(): Promise<void> {
    const { solver } = this.watched;
    const isStale = (): boolean => this.cancelled;
    await solver.releaseTool();
    while (!this.outcome.value && !isStale()) {
      const { layers, outcome } = await solver.advanceWith(this.mistake);
      batch(() => {
        this.history.append(layers);
        this.outcome.value = outcome;
      });
    }
    const job = await runJob(() => solver.difference(this.mistake), isStale);
    if (job) this.compared.value = { difference: job.result };
  }

  cancel(): void {
    this.cancelled = true;
  }
}

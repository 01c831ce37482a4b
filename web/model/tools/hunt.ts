// The search for a small case on which a mistake gives a wrong answer.
import { signal } from '@preact/signals';
import type { GivenMistake } from '../../../lib/engine';
import { asInput } from '../../../lib/generate';
import type { App } from '../app';
import { runJob } from '../query';
import type { WatchedCase } from '../watched-case';

export class Hunt {
  readonly status = signal<'hunting' | 'not found' | undefined>(undefined);

  constructor(
    private readonly app: App,
    private readonly watched: WatchedCase,
  ) {}

  /** Puts such a case on the board, or cancels the hunt for one. */
  async toggle(mistake: GivenMistake): Promise<void> {
    const { status } = this;
    const {
      solver,
      kind: { judge },
    } = this.watched;
    status.value = status.value === 'hunting' ? undefined : 'hunting';
    const job = await runJob(
      () => solver.findExposing(mistake),
      () => status.value !== 'hunting',
    );
    const text = job?.result && asInput(judge, [job.result.text]);
    if (text) this.app.input.add({ text, puzzle: judge.id, isMade: true });
    else if (job) status.value = 'not found';
  }

  cancel(): void {
    this.status.value = undefined;
  }
}

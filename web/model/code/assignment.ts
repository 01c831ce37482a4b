// The input that the viewer's program is run on, and the problem that it is held to.
import { computed, effect, signal } from '@preact/signals';
import { anyGrid } from '../../../lib/engine/grid';
import type { Task } from '../../code-worker/reports';
import type { App } from '../app';

export class Assignment {
  /** The listed problem that the input was read as, and one that the viewer has said it is not. */
  readonly problem = computed(() => {
    const problem = this.app.workspace.problem.value;
    return problem === anyGrid ? undefined : problem;
  });
  readonly disowned = signal<string | undefined>(undefined);
  readonly puzzle = computed(() =>
    this.problem.value === this.disowned.value ? undefined : this.problem.value,
  );

  /** All the problems that the input fits, until the viewer has said which is meant. */
  readonly choices = computed(() => {
    const { summary, answered } = this.app.workspace;
    const { puzzle = '', rivals = [], kind } = summary.value ?? {};
    const isSaid =
      !!answered.value?.puzzle ||
      this.app.input.document.value.leaning === puzzle ||
      kind?.judge.hasPrecedence;
    const listed = rivals.filter((id) => id !== anyGrid);
    return this.puzzle.value && !isSaid && listed.length > 0 ? [puzzle, ...listed] : [];
  });

  readonly task = computed((): Task => {
    const { answered, summary } = this.app.workspace;
    const { text = '', memoryMb = 0 } = answered.value ?? {};
    return {
      text,
      memoryMb,
      isInDoubt: this.choices.value.length > 0,
      puzzle: (summary.value?.fault ?? summary.value?.breach) ? undefined : this.puzzle.value,
    };
  });

  constructor(private readonly app: App) {}

  /** Settles once the input on show has been read. */
  inputRead(): Promise<void> {
    const { isStale, answered } = this.app.workspace;
    return new Promise((resolve) => {
      effect(function (this: { dispose(): void }) {
        if (isStale.value || !answered.value) return;
        this.dispose();
        resolve();
      });
    });
  }
}

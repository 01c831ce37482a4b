// Tests: cases made to order, which then become the judge input.
import { computed, signal } from '@preact/signals';
import type { Judge } from '../../../lib/engine';
import { anyGrid } from '../../../lib/engine/grid';
import {
  asInput,
  flavoursOf,
  usualSeconds,
  usualSide,
  type Making,
  type Order,
} from '../../../lib/generate';
import { isTooLarge, mostInputBytes } from '../../../lib/text/decode';
import type { Solver } from '../../worker/solver';
import type { App } from '../app';
import { query, runJob } from '../query';
import type { Tool } from '../tool';
import { asViewersGrid, holdsFor } from './grid-tests';

const usualOrder = (judge: Judge, flavour: Order['flavour'] = 'mixed', seed = 1): Order => ({
  puzzle: judge.id,
  flavour,
  seed,
  side: usualSide(judge, flavour),
  cases: flavour === 'heavy' ? 1 : 10,
  seconds: usualSeconds,
});

export class TestsTool implements Tool {
  readonly kinds = query(() => () => this.solver.puzzleKinds());
  readonly judge = computed(() => {
    const { toolbox, workspace } = this.app;
    const id = toolbox.order.value?.puzzle ?? workspace.summary.value?.puzzle;
    return this.judgeOf(id);
  });
  /** What the viewer's own grid was read as, where the tests are for any grid. */
  readonly casting = computed(() =>
    this.judge.value?.id === anyGrid ? this.app.grid.casting.value : undefined,
  );
  readonly flavours = computed(() =>
    (this.judge.value ? flavoursOf(this.judge.value) : []).filter(
      (flavour) => !this.casting.value || holdsFor(flavour, this.app.grid.given.value),
    ),
  );
  readonly order = computed(() => {
    const order = this.app.toolbox.order.value;
    const usual = this.judge.value && usualOrder(this.judge.value);
    if (!order || !usual) return usual;
    return this.flavours.value.includes(order.flavour)
      ? order
      : { ...order, flavour: usual.flavour };
  });
  readonly progress = signal<Making | undefined>(undefined);
  readonly trouble = signal<'none' | 'tooLarge' | undefined>(undefined);
  /** What was read of the tests, for as long as they are the input. */
  readonly made = computed(() => {
    const { input, workspace } = this.app;
    return input.document.value.isMade && !workspace.isStale.value
      ? workspace.summary.value
      : undefined;
  });
  private attempt: object | undefined;

  constructor(
    private readonly app: App,
    private readonly solver: Solver,
  ) {
    // Input of another puzzle means that the viewer has moved on to that one.
    const { toolbox, workspace } = app;
    const shown = workspace.summary.value?.puzzle;
    if (shown !== toolbox.order.value?.puzzle && shown !== toolbox.orderedOver) {
      toolbox.order.value = undefined;
    }
  }

  /** Another puzzle or kind brings its own usual size. */
  change(change: Partial<Order>): void {
    const order = this.order.value && { ...this.order.value, ...change };
    const judge = this.judgeOf(order?.puzzle);
    if (!order || !judge) return;
    const startsAfresh = change.puzzle ?? change.flavour;
    this.cancel();
    this.app.toolbox.orderedOver = this.app.workspace.summary.value?.puzzle;
    this.app.toolbox.order.value = startsAfresh
      ? usualOrder(
          judge,
          flavoursOf(judge).find((each) => each === order.flavour),
          order.seed,
        )
      : order;
  }

  async make(): Promise<void> {
    const [order, judge] = [this.order.value, this.judge.value];
    if (!order || !judge) return;
    this.cancel();
    if (order.cases * order.side ** 2 > 2 * mostInputBytes) {
      this.trouble.value = 'tooLarge';
      return;
    }
    const attempt = (this.attempt = {});
    this.progress.value = { done: 0, best: undefined, boardsTried: 0 };
    const job = await runJob(
      () => this.solver.makeCases(order),
      () => this.attempt !== attempt,
      (progress) => (this.progress.value = progress),
    );
    if (!job) return;
    this.progress.value = undefined;
    const text = asInput(judge, job.result?.map((each) => each.text) ?? []);
    if (!job.result || isTooLarge(text)) {
      this.trouble.value = job.result ? 'tooLarge' : 'none';
      return;
    }
    const casting = this.casting.value;
    const tests = casting ? asViewersGrid(text, casting, this.app.grid.given.value) : { text };
    this.app.input.add({ ...tests, puzzle: judge.id, isMade: true });
  }

  cancel(): void {
    this.attempt = this.progress.value = this.trouble.value = undefined;
    void this.solver.releaseTool();
  }

  dispose(): void {
    this.cancel();
  }

  private judgeOf(id: string | undefined): Judge | undefined {
    return this.kinds.value?.find(({ judge }) => judge.id === id)?.judge;
  }
}

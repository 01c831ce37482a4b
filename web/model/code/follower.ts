// Keeps the program's search on the stage, as the run, the case and the viewer's wishes change.
import { batch, computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { isBareTrace } from '../../../lib/text/source';
import type { Wish } from '../../../lib/trace/follow';
import type { Ran, Task, Unbuilt } from '../../code-worker/reports';
import type { App } from '../app';
import { appendGently } from '../append-gently';
import type { WatchedCase } from '../watched-case';
import type { Requests } from './requests';
import { TracedCase } from './traced-case';
import { codeWordsIn } from './words';

export type Result = (Ran | Unbuilt) & { source: string; task: Task };

export class Follower {
  /** The search on show, or `null` where the program made none. */
  readonly traced = signal<TracedCase | null | undefined>(undefined);
  readonly hasFailed = signal(false);
  private readonly wished = signal<{ of: WatchedCase | undefined; wish: Wish } | undefined>(
    undefined,
  );
  /** A wish holds for the case that it was made on. */
  private readonly wish = computed(() => {
    const wished = this.wished.value;
    return wished?.of === this.app.workspace.watched.value ? wished?.wish : undefined;
  });

  constructor(
    private readonly app: App,
    private readonly requests: Requests,
    private readonly result: ReadonlySignal<Result | undefined>,
  ) {
    effect(() => {
      const [ran, watched, wish] = [result.value, app.workspace.watched.value, this.wish.value];
      untracked(() => {
        this.show(undefined);
        if (ran && 'atFault' in ran) void this.follow(ran, watched, wish);
      });
    });
  }

  get isPlacedByHand(): boolean {
    return !!this.wish.value?.placement;
  }

  choose(change: Wish): void {
    const kept = change.placement && { search: this.traced.value?.shown.index };
    this.wished.value = { of: this.app.workspace.watched.value, wish: { ...kept, ...change } };
  }

  forgetWish(): void {
    this.wished.value = undefined;
  }

  private show(traced: TracedCase | null | undefined): void {
    this.traced.value = traced;
    this.app.toolbox.traced.value = traced ?? undefined;
  }

  private async follow(
    { task, source }: Result,
    watched: WatchedCase | undefined,
    wish: Wish = {},
  ): Promise<void> {
    const own = task.puzzle ? watched : undefined;
    const listing = isBareTrace(source) ? '' : source;
    const caption = (layer: number, size: number): string =>
      codeWordsIn(this.app.settings.language.value).search.caption(layer, size);
    const followed = await this.requests.make('following', async (client) => {
      const shown = await client.service
        .follow(own?.index ?? 0, wish)
        .catch((error: unknown) => (console.warn(error), 'failed' as const));
      if (shown === 'failed') return { traced: undefined, hasFailed: true };
      const traced =
        shown && new TracedCase(client.questionsAbout(shown.id), shown, own, listing, caption);
      if (traced) await appendGently(traced.history, traced.shown.layers);
      return { traced, hasFailed: false };
    });
    if (!followed || this.result.value?.task !== task) return;
    batch(() => {
      this.hasFailed.value = followed.hasFailed;
      this.show(followed.traced);
    });
  }
}

// The viewer's program and what has been found of it. It outlasts the tool, and changes of input.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { anyGrid } from '../../../lib/engine/grid';
import { isTrace, languageIn, mostSourceCharacters } from '../../../lib/text/source';
import type { Wish } from '../../../lib/trace/follow';
import type { App } from '../app';
import { appendGently } from '../append-gently';
import type { WatchedCase } from '../watched-case';
import type { CodeClient } from './client';
import { Programs } from './programs';
import { TracedCase } from './traced-case';
import { codeWordsIn } from './words';
import type { Hunted, Code, Progress, Ran, Task, Unbuilt } from '../../code-worker/reports';

export const hasCompilers = import.meta.env.MODE !== 'single-file';

export type Result = (Ran | Unbuilt) & { source: string; task: Task };

export class Studio {
  readonly programs = new Programs();
  readonly words = computed(() => codeWordsIn(this.app.settings.language.value));
  readonly progress = signal<Progress | undefined>(undefined);
  readonly isFromLink = signal(false);
  readonly isUnfollowed = signal(false);
  readonly isTooLong = signal(false);
  /** The search on show, or `null` where the program made none. */
  readonly traced = signal<TracedCase | null | undefined>(undefined);

  readonly language = computed(() => {
    const text = this.programs.text.value;
    // Any C++ program has braces, and a short Python one may show no sign of what it is.
    return (
      languageIn(text) ?? (isTrace(text) ? 'trace' : /[;{]\s*$/m.test(text) ? 'cpp' : 'python')
    );
  });
  readonly canRun = computed(() => {
    const language = this.language.value;
    return (
      !!this.programs.text.value.trim() &&
      language !== 'other' &&
      (hasCompilers || language === 'trace')
    );
  });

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

  private readonly task = computed((): Task => {
    const { answered, summary } = this.app.workspace;
    const { text = '', memoryMb = 0 } = answered.value ?? {};
    return {
      text,
      memoryMb,
      isInDoubt: this.choices.value.length > 0,
      puzzle: (summary.value?.fault ?? summary.value?.breach) ? undefined : this.puzzle.value,
    };
  });
  private readonly latest = signal<Result | undefined>(undefined);
  /** Nothing once the input has changed, unless it is about the source alone. */
  readonly result = computed(() => {
    const [latest, { text, puzzle }] = [this.latest.value, this.task.value];
    const isCurrent = latest?.task.text === text && latest.task.puzzle === puzzle;
    return isCurrent || (latest && !('atFault' in latest)) ? latest : undefined;
  });
  readonly isStale = computed(
    () => !!this.latest.value && this.result.value?.source !== this.programs.text.value,
  );

  private readonly lastHunt = signal<(Hunted & { source: string; puzzle: string }) | undefined>(
    undefined,
  );
  readonly hunted = computed(() => {
    const hunted = this.lastHunt.value;
    const isCurrent =
      hunted?.source === this.programs.text.value && hunted.puzzle === this.puzzle.value;
    return isCurrent && (hunted.kind === 'passed' || hunted.input === this.task.value.text)
      ? hunted
      : undefined;
  });

  private readonly wish = signal<{ of: WatchedCase | undefined; wish: Wish } | undefined>(
    undefined,
  );
  private client: CodeClient | undefined;
  /** Counts the requests, so that a slow one never lands over a later one. */
  private requests = 0;

  constructor(private readonly app: App) {
    const { handed } = app.toolbox;
    app.toolbox.source = this.programs.text;
    handed.subscribe((given) => {
      if (!given) return;
      handed.value = undefined;
      this.take(given.text, given.isFromLink);
    });
    effect(() => {
      const [result, own, wished] = [
        this.result.value,
        app.workspace.watched.value,
        this.wish.value,
      ];
      untracked(() => {
        this.traced.value = app.toolbox.traced.value = undefined;
        if (result && 'atFault' in result)
          void this.follow(result, own, wished?.of === own ? wished?.wish : undefined);
      });
    });
  }

  get isPlacedByHand(): boolean {
    const wished = this.wish.value;
    return !!wished?.wish.placement && wished.of === this.app.workspace.watched.value;
  }

  /** Whether text is short enough to take in. If not, says so. */
  admits(text: string): boolean {
    this.isTooLong.value = text.length > mostSourceCharacters && !isTrace(text);
    return !this.isTooLong.value;
  }

  /** Another program. A trace is no program, and is shown at once. */
  take(given: string, isFromLink = false): void {
    const text = given
      .replace(/^\ufeff/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/^\s*```.*\n([^]*)```\s*$/, '$1');
    if (!this.admits(text)) return;
    this.cancel();
    batch(() => {
      if (isFromLink) this.programs.show(text);
      else this.keep(text, 'add');
      this.isFromLink.value = isFromLink;
      this.latest.value = this.wish.value = undefined;
    });
    if (this.language.value === 'trace') void this.run();
  }

  keep(text: string, manner: 'add' | 'change'): void {
    if (isTrace(text) && !languageIn(text)) this.programs.show(text);
    else this.programs[manner](text);
  }

  choose(change: Wish): void {
    const kept = change.placement && { search: this.traced.value?.shown.index };
    this.wish.value = { of: this.app.workspace.watched.value, wish: { ...kept, ...change } };
  }

  /** Says which problem is meant, and judges the program again if it has been run. */
  settle(puzzle: string): void {
    const hasRun = this.result.value?.kind === 'ran';
    this.app.chooser.choosePuzzle(puzzle);
    if (hasRun) void this.run();
  }

  async run(): Promise<void> {
    const { app } = this;
    const result = await this.request(async ({ service }, source, program) => {
      await this.inputRead();
      const task = this.task.value;
      const output = app.toolbox.programOutputs.value.get(task.text);
      const ran = await (program
        ? service.run(program, task)
        : service.take(source, task, output ? app.workspace.printed(output) : undefined));
      return ran && { ...ran, source, task };
    });
    if (!result) return;
    const [first] =
      'atFault' in result && !result.atFault.includes(app.workspace.watched.value?.index ?? 0)
        ? result.atFault
        : [];
    if (first !== undefined && result.task.text === this.task.value.text)
      app.input.chooseCase(first);
    this.latest.value = result;
  }

  async hunt(): Promise<void> {
    const puzzle = this.puzzle.value;
    if (!puzzle) return;
    this.lastHunt.value = undefined;
    const hunted = await this.request(async ({ service }, source, program) => {
      const found = program && (await service.hunt(program, puzzle));
      return found && { ...found, source, puzzle };
    });
    if (hunted?.kind !== 'passed' && hunted?.kind !== 'caught') {
      if (hunted) this.latest.value = { ...hunted, task: this.task.value };
      return;
    }
    this.lastHunt.value = hunted;
    if (!('input' in hunted) || !this.isAbout(hunted.source, puzzle)) return;
    this.app.input.add({ text: hunted.input, puzzle, isMade: true });
    await this.run();
  }

  cancel(): void {
    this.requests++;
    this.progress.value = undefined;
    void this.client?.service.cancel();
  }

  /** Whether the viewer is still at that program and that problem. */
  private isAbout(source: string, puzzle: string): boolean {
    return source === this.programs.text.value && puzzle === this.puzzle.value;
  }

  private inputRead(): Promise<void> {
    const { isStale, answered } = this.app.workspace;
    return new Promise((resolve) => {
      effect(function (this: { dispose(): void }) {
        if (isStale.value || !answered.value) return;
        this.dispose();
        resolve();
      });
    });
  }

  private async connect(): Promise<CodeClient> {
    const { CodeClient } = await import('./client');
    const onProgress = (progress: Progress): void => {
      if (this.progress.value) this.progress.value = progress;
    };
    return (this.client ??= new CodeClient(onProgress, () => this.giveUp()));
  }

  private giveUp(error?: unknown): undefined {
    console.warn(error);
    this.client?.close();
    this.client = undefined;
    this.cancel();
    this.latest.value = {
      kind: 'unavailable',
      source: this.programs.text.value,
      task: this.task.value,
    };
  }

  /** Nothing where it is cancelled, or fails. */
  private async request<Answer>(
    ask: (
      client: CodeClient,
      source: string,
      program: Code | undefined,
    ) => Promise<Answer | undefined>,
  ): Promise<Answer | undefined> {
    if (!this.canRun.value) return undefined;
    const [request, source, language] = [
      ++this.requests,
      this.programs.text.value,
      this.language.value,
    ];
    this.latest.value = undefined;
    const program: Code | undefined =
      language === 'cpp' || language === 'python' ? { source, language } : undefined;
    this.progress.value = { phase: 'starting' };
    this.isFromLink.value = false;
    try {
      const client = await this.connect();
      if (program) await client.openSandbox();
      const answer = request === this.requests ? await ask(client, source, program) : undefined;
      if (request !== this.requests) return undefined;
      this.progress.value = undefined;
      return answer;
    } catch (error) {
      this.giveUp(error);
      return undefined;
    }
  }

  private async follow(
    { task, source }: Result,
    watched: WatchedCase | undefined,
    wish: Wish = {},
  ): Promise<void> {
    const { toolbox } = this.app;
    const [request, client] = [++this.requests, await this.connect()];
    const own = task.puzzle ? watched : undefined;
    this.progress.value = { phase: 'following' };
    const followed = await client.service
      .follow(own?.index ?? 0, wish)
      .catch((error: unknown) => (console.warn(error), 'failed' as const));
    const shown = followed === 'failed' ? undefined : followed;
    const caption = (layer: number, size: number): string =>
      this.words.value.search.caption(layer, size);
    const traced =
      shown &&
      new TracedCase(
        client.questionsAbout(shown.id),
        shown,
        own,
        isTrace(source) && !languageIn(source) ? '' : source,
        caption,
      );
    if (traced) await appendGently(traced.history, traced.shown.layers);
    if (request !== this.requests) return;
    batch(() => {
      this.progress.value = undefined;
      if (this.result.value?.task !== task) return;
      this.isUnfollowed.value = followed === 'failed';
      this.traced.value = traced;
      toolbox.traced.value = traced ?? undefined;
    });
  }
}

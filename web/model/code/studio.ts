// The viewer's program and what has been found of it. It outlasts the tool, and changes of input.
import { batch, computed, signal } from '@preact/signals';
import { isBareTrace, isTrace, languageIn, mostSourceCharacters } from '../../../lib/text/source';
import { firstExample } from '../../../puzzles';
import type { Code, Hunted, Unbuilt } from '../../code-worker/reports';
import type { App } from '../app';
import { Assignment } from './assignment';
import type { CodeClient } from './client';
import { Follower, type Result } from './follower';
import { Programs } from './programs';
import { Requests } from './requests';
import { codeWordsIn } from './words';

export const hasCompilers = import.meta.env.MODE !== 'single-file';

/** What a hunt began from: the page's opening example, input of the viewer's own, or other input. */
type Origin = 'opening' | 'own' | 'other';

export class Studio {
  readonly programs = new Programs();
  readonly words = computed(() => codeWordsIn(this.app.settings.language.value));
  readonly assignment: Assignment;
  readonly follower: Follower;
  private readonly requests = new Requests(() => this.fail({ kind: 'unavailable' }));
  readonly progress = this.requests.progress;
  readonly isFromLink = signal(false);
  readonly isTooLong = signal(false);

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

  private readonly latest = signal<Result | undefined>(undefined);
  /** Nothing once the input has changed, unless it is about the source alone. */
  readonly result = computed(() => {
    const [latest, { text, puzzle }] = [this.latest.value, this.assignment.task.value];
    const isCurrent = latest?.task.text === text && latest.task.puzzle === puzzle;
    return isCurrent || (latest && !('atFault' in latest)) ? latest : undefined;
  });
  readonly isStale = computed(
    () => !!this.latest.value && this.result.value?.source !== this.programs.text.value,
  );

  private readonly lastHunt = signal<
    (Hunted & { source: string; puzzle: string; origin: Origin }) | undefined
  >(undefined);
  readonly hunted = computed(() => {
    const hunted = this.lastHunt.value;
    return hunted &&
      this.isAbout(hunted) &&
      (hunted.kind === 'passed' || hunted.input === this.assignment.task.value.text)
      ? hunted
      : undefined;
  });

  private readonly origin = computed((): Origin => {
    const { example, document } = this.app.input;
    if (example.value) return example.value === firstExample ? 'opening' : 'other';
    if (!document.value.isMade) return 'own';
    return document.value.text === this.madeForOpening.value ? 'opening' : 'other';
  });
  private readonly madeForOpening = signal<string | undefined>(undefined);
  /** Whether the viewer never chose the problem, or the program cannot so much as read its input. */
  readonly mayBeMisjudged = computed(() => {
    const [origin, result] = [this.origin.value, this.result.value];
    const outcome = result?.kind === 'ran' ? result.verdict.outcome : undefined;
    const crashesAtOnce = outcome?.ending === 'crash' && !outcome.output && !outcome.lack;
    return origin === 'opening' || (origin === 'other' && crashesAtOnce);
  });

  constructor(private readonly app: App) {
    this.assignment = new Assignment(app);
    this.follower = new Follower(app, this.requests, this.result);
    const { handed } = app.toolbox;
    app.toolbox.source = this.programs.text;
    handed.subscribe((given) => {
      if (!given) return;
      handed.value = undefined;
      this.take(given.text, given.isFromLink);
    });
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
      this.latest.value = undefined;
      this.follower.forgetWish();
    });
    if (this.language.value === 'trace') void this.run();
  }

  keep(text: string, manner: 'add' | 'change'): void {
    if (isBareTrace(text)) this.programs.show(text);
    else this.programs[manner](text);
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
      await this.assignment.inputRead();
      const task = this.assignment.task.value;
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
    if (first !== undefined && result.task.text === this.assignment.task.value.text)
      app.input.chooseCase(first);
    this.latest.value = result;
  }

  async hunt(): Promise<void> {
    const puzzle = this.assignment.puzzle.value;
    if (!puzzle) return;
    const origin = this.origin.value;
    this.lastHunt.value = undefined;
    const hunted = await this.request(async ({ service }, source, program) => {
      const found = program && (await service.hunt(program, puzzle));
      return found && { ...found, source, puzzle, origin };
    });
    if (hunted?.kind !== 'passed' && hunted?.kind !== 'caught') {
      if (hunted) this.fail(hunted, hunted.source);
      return;
    }
    this.lastHunt.value = hunted;
    if (!('input' in hunted) || !this.isAbout(hunted)) return;
    if (origin === 'opening') this.madeForOpening.value = hunted.input;
    this.app.input.add({ text: hunted.input, puzzle, isMade: true });
    await this.run();
  }

  cancel(): void {
    this.requests.cancel();
  }

  /** Whether the viewer is still at that program and that problem. */
  private isAbout({ source, puzzle }: { source: string; puzzle: string }): boolean {
    return source === this.programs.text.value && puzzle === this.assignment.puzzle.value;
  }

  private fail(unbuilt: Unbuilt, source = this.programs.text.value): void {
    this.latest.value = { ...unbuilt, source, task: this.assignment.task.value };
  }

  /** A trace is no `program`. Nothing where it is cancelled, or fails. */
  private async request<Answer>(
    ask: (client: CodeClient, source: string, program?: Code) => Promise<Answer | undefined>,
  ): Promise<Answer | undefined> {
    if (!this.canRun.value) return undefined;
    const [source, language] = [this.programs.text.value, this.language.value];
    const program: Code | undefined =
      language === 'cpp' || language === 'python' ? { source, language } : undefined;
    this.latest.value = undefined;
    this.isFromLink.value = false;
    return this.requests.make('starting', async (client, isWanted) => {
      if (program) await client.openSandbox();
      return isWanted() ? ask(client, source, program) : undefined;
    });
  }
}

// From text to cases to answers. Every change of input or of case begins a new run and ends the old.
import { batch, computed, signal } from '@preact/signals';
import type { Answer } from '../../lib/case-search';
import type { Printed } from '../../lib/check/check';
import { answerCases, type Hand, type Staffing } from '../../lib/crew';
import type { Judge } from '../../lib/engine';
import type { InputSummary } from '../../lib/judge-input';
import { printed } from '../../lib/printed';

import { viewOf } from '../../puzzles/views';
import type { OpenedCase } from '../worker/searching';
import type { Source } from '../worker/session';
import type { Connector, Solver } from '../worker/solver';
import { drawingOf } from './drawing';
import { share, type SharedSolver } from './shared-solver';
import { staffingOf } from './staffing';
import { WatchedCase } from './watched-case';

// To lay the answers out after every slice would take processor time from the searches.
const showEveryMs = 100;

export class Workspace {
  readonly summary = signal<InputSummary | undefined>(undefined);
  readonly answers = signal<(Answer | undefined)[]>([]);
  readonly watched = signal<WatchedCase | undefined>(undefined);
  /** The solver that has read the input. */
  readonly solver = signal<Solver | undefined>(undefined);
  readonly workerDied = signal(false);

  /** The id of the problem that the input was read as. Nothing where it is like none. */
  readonly problem = computed(() => {
    const { puzzle, cases = [], draft, fault } = this.summary.value ?? {};
    const isUnknown = !fault?.position || fault.cause.code === 'unknown-problem';
    const isNamed = this.answered.value?.puzzle === puzzle;
    return cases.length > 0 || draft || isNamed || !isUnknown ? puzzle : undefined;
  });

  /** A board that is not a valid case yet counts too. */
  readonly caseCount = computed(
    () => this.answers.value.length + (this.summary.value?.draft ? 1 : 0),
  );

  /** The judge's output, as far as the first case that has no answer. */
  readonly output = computed(() => {
    const answers = this.answers.value;
    const gap = answers.findIndex((answer) => answer?.output === undefined);
    const known = gap < 0 ? answers : answers.slice(0, gap);
    return {
      text: known.map((answer) => (answer ? printed(answer) : '')).join(''),
      cases: known.length,
    };
  });

  /** For each case with an expected output in the paste, how the answer compares. */
  readonly verdicts = signal(new Map<number, { matches: boolean; given: string | undefined }>());

  private readonly source = signal<Source | undefined>(undefined);
  /** The input that all the above is about. */
  readonly answered = signal<Source | undefined>(undefined);
  /** The last results stay while new input is read, so that typing does not make the board blink. */
  readonly isStale = computed(
    () => !!this.answered.value && this.answered.value !== this.source.value,
  );
  private wantedCase = 0;
  /** The latest, unless its worker has died. */
  private run: symbol | undefined;

  constructor(
    private readonly connector: Connector,
    /** Called in the same update that puts a case on the board. */
    private readonly onWatch: (watched: WatchedCase | undefined) => void,
    private readonly firstIndexOf = ({ firstIndex }: Judge): number => firstIndex,
  ) {}

  /** Watches that case, or the last where there are fewer. Settles when all are answered. */
  load(source: Source, index: number): Promise<void> {
    this.source.value = source;
    return this.watch(index);
  }

  async watch(index = this.wantedCase): Promise<void> {
    const source = this.source.peek();
    if (!source) return;
    this.wantedCase = index;
    this.workerDied.value = false;
    const run = (this.run = Symbol());
    const shared = share(await this.connector.connect(() => this.giveUp()));
    const { solver } = shared;
    const isNew = this.answered.peek() !== source;
    const [summary, opening] = await Promise.all([solver.read(source), solver.open(index, isNew)]);
    const watched = opening && (await this.caseOf(solver, source, summary, opening));
    if (this.run !== run) return;
    batch(() => {
      if (isNew) {
        this.answers.value = summary.cases.map((_, each) => opening?.answers.get(each));
        this.verdicts.value = new Map();
      }
      this.solver.value = solver;
      this.answered.value = source;
      this.summary.value = summary;
      this.watched.value = watched;
      this.onWatch(watched);
    });
    await this.answerAll(shared, source, watched);
    await this.compareExpected(solver, summary);
  }

  /** Output for a run of cases, ready to be checked. Nothing until each of them has its answer. */
  printed(text: string, firstCase = 0, caseCount = Infinity): Printed | undefined {
    const run = this.answers.value.slice(firstCase, firstCase + caseCount);
    if (run.some((answer) => answer?.output === undefined)) return undefined;
    return { firstCase, routes: run.map((answer) => answer?.moves), text };
  }

  private async caseOf(
    solver: Solver,
    { text }: Source,
    { kind }: InputSummary,
    { index, span, scene, stepLimit, facets, progress }: OpenedCase,
  ): Promise<WatchedCase> {
    const drawing =
      facets?.links && (await drawingOf(viewOf(kind, facets.ways).drawnAs, scene, facets.links));
    const watched = new WatchedCase(
      solver,
      kind,
      index,
      scene,
      !facets,
      { text, span },
      stepLimit,
      facets,
      drawing,
      this.firstIndexOf,
    );
    if (progress) watched.take(progress);
    return watched;
  }

  private async compareExpected(solver: Solver, { outputs }: InputSummary): Promise<void> {
    const runs = outputs.flatMap(({ expected, firstCase, caseCount }) =>
      expected === undefined ? [] : (this.printed(expected, firstCase, caseCount) ?? []),
    );
    if (runs.length === 0) return;
    const { verdicts } = await solver.check(runs);
    this.verdicts.value = new Map(
      verdicts.map(({ index, grade, cause, given }) => [
        index,
        // An expected output comes off a web page, like the input, so its spacing means nothing.
        { matches: grade === 'right' || cause?.code === 'spacing', given },
      ]),
    );
  }

  /**
   * A case is out of memory only if it would be so by itself, whichever case is on the board.
   * The lead leaves the other cases while it lays out the watched one's map or floors.
   */
  private async answerAll(
    shared: SharedSolver,
    source: Source,
    watched: WatchedCase | undefined,
  ): Promise<void> {
    const staffing = staffingOf(this.connector, shared.solver, source, watched);
    const first = watched && !watched.isDraft ? [watched.index] : [];
    const layouts = watched?.charts.underWay ?? new Set<Promise<unknown>>();
    const stands = ([index, { status }]: [number, Answer]): boolean =>
      status !== 'out of memory' || first.includes(index);
    const besideWatched: Hand<Answer> = async (indices, shareMb) => {
      if (indices[0] !== first[0]) await Promise.all(layouts);
      return staffing.lead(indices, shareMb);
    };
    let isDone = await this.answerWhile({ ...staffing, lead: besideWatched }, first, stands);
    while (!isDone) {
      await Promise.all(layouts);
      await shared.reserve(async (solver) => {
        isDone = await this.answerAlone(solver, staffing, layouts);
      });
    }
  }

  /** With the watched search set aside, until a layout needs that back. Returns whether all are answered. */
  private async answerAlone(
    solver: Solver,
    staffing: Staffing<Answer>,
    layouts: ReadonlySet<unknown>,
  ): Promise<boolean> {
    await solver.setAside();
    // The case that has been begun is finished first.
    let isLast = false;
    const lead: Hand<Answer> = (indices, shareMb) => {
      isLast = layouts.size > 0;
      return solver.answer(isLast ? indices.slice(0, 1) : indices, shareMb);
    };
    const alone = { ...staffing, lead, mostHelpers: 0 };
    const isDone = await this.answerWhile(
      alone,
      [],
      () => true,
      () => isLast,
    );
    while (!(await solver.takeBack()));
    return isDone;
  }

  /** Returns whether every case has its answer. */
  private async answerWhile(
    staffing: Staffing<Answer>,
    first: number[],
    stands: (found: [number, Answer]) => boolean,
    isEnough?: () => boolean,
  ): Promise<boolean> {
    const { run } = this;
    const answers = [...this.answers.value];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (): void => {
      clearTimeout(timer);
      timer = undefined;
      const isNews = answers.some((answer, index) => answer !== this.answers.value[index]);
      if (this.run === run && isNews) this.answers.value = [...answers];
    };
    const waiting = answers.flatMap((answer, index) => (answer ? [] : [index]));
    for await (const found of answerCases([...new Set([...first, ...waiting])], staffing)) {
      if (![...found].every(stands)) break;
      for (const [index, answer] of found) answers[index] ??= answer;
      if (isEnough?.()) break;
      timer ??= setTimeout(show, showEveryMs);
    }
    show();
    return answers.every(Boolean);
  }

  /** What is on show may be of older input, and nothing more can be asked about it. */
  private giveUp(): void {
    this.run = undefined;
    batch(() => {
      this.workerDied.value = true;
      this.answered.value = this.summary.value = this.solver.value = this.watched.value = undefined;
      this.answers.value = [];
      this.verdicts.value = new Map();
      this.onWatch(undefined);
    });
  }
}

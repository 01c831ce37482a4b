// What the worker holds: one input, at most one search in each slot and one job in each lane, all
// but the survey under one budget.
import { CaseDesk } from '../../lib/case-desk';
import { CaseSearch, type Answer, type SearchOptions } from '../../lib/case-search';
import { withCase } from '../../lib/borrow';
import type { Engine, GivenMistake } from '../../lib/engine';
import type { ReadOptions } from '../../lib/engine/grid';
import type { Runner } from '../../lib/engine/limits';
import { JudgeInput } from '../../lib/judge-input';
import type { Work } from '../../lib/work';
import { KeptSearch } from './kept-search';

export interface Source extends ReadOptions {
  text: string;
  /** An id, or the empty string to detect the puzzle. */
  puzzle: string;
  memoryMb: number;
}

const slots = ['watched', 'tool', 'rival', 'survey'] as const;
export type Slot = (typeof slots)[number];

/** A search that is set beside the watched one: with a mistake, or by another method. */
export type Contest = GivenMistake | Runner;

export function mannerOf(contest: Contest): [SearchOptions, GivenMistake?] {
  if (typeof contest !== 'string') return [{ plain: true }, contest];
  return contest === 'overshoot' ? [{ plain: true }, { kind: contest }] : [{ method: contest }];
}

/** How a job stands after a slice of its work. */
export type Slice<Result, Progress> = IteratorResult<Progress, Result>;

/** About as long as any call may run. */
export const sliceMs = 12;

const purposeOf = (index: number, options: SearchOptions, mistake?: GivenMistake): string =>
  JSON.stringify([index, options, mistake]);

export class Session {
  watchedIndex = 0;
  private source: { text: string; manner: string } | undefined;
  private loaded: JudgeInput | undefined;
  private others: CaseDesk<Answer> | undefined;
  private readonly searches = new Map<Slot, { purpose: string; search: KeptSearch }>();
  private readonly jobs = new Map<string, { purpose: string; work: Work<unknown, unknown> }>();

  constructor(readonly engine: Engine) {}

  get input(): JudgeInput {
    if (!this.loaded) throw new Error('Nothing has been read yet.');
    return this.loaded;
  }

  /** Where the cases that are not watched are answered. */
  get desk(): CaseDesk<Answer> {
    if (!this.others) throw new Error('Nothing has been read yet.');
    return this.others;
  }

  get watched(): CaseSearch {
    return this.search('watched', this.watchedIndex);
  }

  /** The watched case again, in a tree that can be read. */
  get survey(): CaseSearch {
    return this.search('survey', this.watchedIndex, { survey: true });
  }

  rival(contest: Contest): CaseSearch {
    return this.search('rival', this.watchedIndex, ...mannerOf(contest));
  }

  /** Nothing where another has taken its place since. */
  heldRival(contest: Contest): CaseSearch | undefined {
    const held = this.searches.get('rival');
    return held?.purpose === purposeOf(this.watchedIndex, ...mannerOf(contest))
      ? held.search
      : undefined;
  }

  watch(index: number): void {
    this.release(...slots);
    this.watchedIndex = index;
  }

  load(source: Source): void {
    const { text, puzzle, preferred, grid, memoryMb } = source;
    this.release(...slots);
    this.engine.setMemoryBudget(memoryMb);
    this.others?.clear();
    this.others = new CaseDesk(
      this.engine,
      memoryMb,
      (index) => new CaseSearch(this.engine, this.input.puzzle(index)),
      (search, caseNumber) => search.answer(caseNumber),
    );
    // Each choice of a case sends the same input again.
    const manner = JSON.stringify([puzzle, preferred, grid]);
    if (text === this.source?.text && manner === this.source.manner) return;
    this.loaded?.delete();
    // A link from a later release may name a puzzle that this one lacks.
    const isKnown = this.engine.puzzleKinds().some(({ judge }) => judge.id === puzzle);
    this.loaded = new JudgeInput(this.engine, text, isKnown ? puzzle : '', { preferred, grid });
    this.source = { text, manner };
  }

  /** The slot's search, begun afresh unless it is already this very one. */
  search(
    slot: Slot,
    index: number,
    options: SearchOptions = {},
    mistake?: GivenMistake,
  ): CaseSearch {
    const purpose = purposeOf(index, options, mistake);
    const held = this.searches.get(slot);
    if (held?.purpose === purpose) return held.search;
    this.release(slot);
    const puzzle = mistake
      ? withCase(this.input, index, (right) => this.engine.withMistake(right, mistake))
      : this.input.puzzle(index);
    const search = new KeptSearch(this.engine, puzzle, options);
    this.searches.set(slot, { purpose, search });
    return search;
  }

  /** Frees every search's memory but the survey's, which has a budget apart, so that a case on the desk has the whole budget. */
  setAside(): void {
    for (const [slot, { search }] of this.searches) if (slot !== 'survey') search.setAside();
  }

  /** Does a slice of making them again. Returns whether all are back. */
  takeBack(): boolean {
    const deadline = performance.now() + sliceMs;
    return [...this.searches.values()].every(({ search }) => search.takeBack(deadline));
  }

  /** Does a slice of the job for this purpose, which is begun unless it is under way in its lane. */
  work<Result, Progress>(
    purpose: unknown[],
    begin: () => Work<Result, Progress>,
    lane = 'tool',
  ): Slice<Result, Progress> {
    if (this.jobs.get(lane)?.purpose !== JSON.stringify(purpose)) this.endJob(lane);
    const job = this.jobs.get(lane) ?? { purpose: JSON.stringify(purpose), work: begin() };
    this.jobs.set(lane, job);
    const work = job.work as Work<Result, Progress>;
    const deadline = performance.now() + sliceMs;
    let slice = work.next();
    while (!slice.done && performance.now() < deadline) slice = work.next();
    if (slice.done) this.jobs.delete(lane);
    return slice;
  }

  /** A job ends with any search that it may be reading. */
  release(...released: Slot[]): void {
    for (const slot of released) {
      const held = this.searches.get(slot);
      if (slot === 'tool') this.endJob(slot);
      else if (held) for (const lane of this.jobs.keys()) this.endJob(lane);
      held?.search.delete();
      this.searches.delete(slot);
    }
  }

  endJob(lane: string): void {
    this.jobs.get(lane)?.work.return(undefined);
    this.jobs.delete(lane);
  }
}

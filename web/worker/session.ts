// What the worker holds: one input, at most one search in each slot and one job, under one budget.
import type { CaseSearch, SearchOptions } from '../../lib/case-search';
import { withCase } from '../../lib/check/check';
import type { Engine, GivenMistake } from '../../lib/engine';
import type { ReadOptions } from '../../lib/engine/grid';
import { JudgeInput } from '../../lib/judge-input';
import type { Work } from '../../lib/work';
import { KeptSearch } from './kept-search';

export interface Source extends ReadOptions {
  text: string;
  /** An id, or the empty string to detect the puzzle. */
  puzzle: string;
  memoryMb: number;
}

export type Slot = 'watched' | 'background' | 'tool';

/** How a job stands after a slice of its work. */
export type Slice<Result, Progress> = IteratorResult<Progress, Result>;

/** About as long as any call may run. */
export const sliceMs = 12;

export class Session {
  watchedIndex = 0;
  private source: { text: string; manner: string } | undefined;
  private loaded: JudgeInput | undefined;
  private readonly searches = new Map<Slot, { purpose: string; search: KeptSearch }>();
  private job: { purpose: string; work: Work<unknown, unknown> } | undefined;

  constructor(readonly engine: Engine) {}

  get input(): JudgeInput {
    if (!this.loaded) throw new Error('Nothing has been read yet.');
    return this.loaded;
  }

  get watched(): CaseSearch {
    return this.search('watched', this.watchedIndex);
  }

  load(source: Source): void {
    const { text, puzzle, preferred, grid, memoryMb } = source;
    this.release('watched', 'background', 'tool');
    this.engine.setMemoryBudget(memoryMb);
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
    const purpose = JSON.stringify([index, options, mistake]);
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

  /** Frees every search's memory, so that a case in the background has the whole budget. */
  setAside(): void {
    for (const { search } of this.searches.values()) search.setAside();
  }

  /** Does a slice of making them again. Returns whether all are back. */
  takeBack(): boolean {
    const deadline = performance.now() + sliceMs;
    return [...this.searches.values()].every(({ search }) => search.takeBack(deadline));
  }

  /** Does a slice of the job for this purpose, which is begun unless it is under way. */
  work<Result, Progress>(
    purpose: unknown[],
    begin: () => Work<Result, Progress>,
  ): Slice<Result, Progress> {
    if (this.job?.purpose !== JSON.stringify(purpose)) this.endJob();
    this.job ??= { purpose: JSON.stringify(purpose), work: begin() };
    const work = this.job.work as Work<Result, Progress>;
    const deadline = performance.now() + sliceMs;
    let slice = work.next();
    while (!slice.done && performance.now() < deadline) slice = work.next();
    if (slice.done) this.job = undefined;
    return slice;
  }

  endJob(): void {
    this.job?.work.return(undefined);
    this.job = undefined;
  }

  /** A job belongs to the tool, and ends with its search. */
  release(...slots: Slot[]): void {
    if (slots.includes('tool')) this.endJob();
    for (const slot of slots) {
      this.searches.get(slot)?.search.delete();
      this.searches.delete(slot);
    }
  }
}

// What the worker holds: one input, and at most one search in each slot, all under one budget.
import { CaseSearch, type SearchOptions } from '../../lib/case-search';
import type { Engine } from '../../lib/engine';
import { JudgeInput } from '../../lib/judge-input';

export interface Source {
  text: string;
  /** An id, or the empty string to detect the puzzle. */
  puzzle: string;
  memoryMb: number;
}

export type Slot = 'watched' | 'background' | 'tool';

/** About as long as any call may run. */
export const sliceMs = 12;

export class Session {
  watchedIndex = 0;
  private loaded: JudgeInput | undefined;
  private readonly searches = new Map<Slot, { purpose: string; search: CaseSearch }>();

  constructor(readonly engine: Engine) {}

  get input(): JudgeInput {
    if (!this.loaded) throw new Error('Nothing has been read yet.');
    return this.loaded;
  }

  get watched(): CaseSearch {
    return this.search('watched', this.watchedIndex);
  }

  load({ text, puzzle, memoryMb }: Source): void {
    this.release('watched', 'background', 'tool');
    this.loaded?.delete();
    this.engine.setMemoryBudget(memoryMb);
    this.loaded = new JudgeInput(this.engine, text, puzzle);
  }

  /** The slot's search, begun afresh unless it is already this very one. */
  search(slot: Slot, index: number, options: SearchOptions = {}): CaseSearch {
    const purpose = JSON.stringify([index, options]);
    const held = this.searches.get(slot);
    if (held?.purpose === purpose) return held.search;
    this.release(slot);
    const search = new CaseSearch(this.engine, this.input.puzzle(index), options);
    this.searches.set(slot, { purpose, search });
    return search;
  }

  release(...slots: Slot[]): void {
    for (const slot of slots) {
      this.searches.get(slot)?.search.delete();
      this.searches.delete(slot);
    }
  }
}

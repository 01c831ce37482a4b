// Everything that the page asks of the engine. No call runs for much longer than a frame, and the
// page asks for each next slice, so to cancel a search it only has to stop asking.
import { CaseSearch, type Answer } from '../../lib/case-search';
import type { Engine, LayerBatch, Scene, State } from '../../lib/engine';
import { JudgeInput, type InputSummary } from '../../lib/judge-input';

export interface Source {
  text: string;
  /** An id, or the empty string to detect the puzzle. */
  puzzle: string;
  memoryMb: number;
}

export interface Progress {
  layers: LayerBatch;
  answer: Answer | undefined;
}

const sliceMs = 12;

export class Service {
  private input: JudgeInput | undefined;
  private watched: { index: number; search: CaseSearch } | undefined;
  private background: { index: number; search: CaseSearch } | undefined;

  constructor(private readonly engine: Engine) {}

  heapBytes(): number {
    return this.engine.heapBytes();
  }

  read({ text, puzzle, memoryMb }: Source): InputSummary {
    this.dropSearches();
    this.input?.delete();
    this.engine.setMemoryBudget(memoryMb);
    this.input = new JudgeInput(this.engine, text, puzzle);
    return this.input.summary;
  }

  scene(index: number): Scene | undefined {
    return this.input?.scene(index);
  }

  /** Begins the search whose states are kept for questions. */
  watch(index: number): void {
    this.dropSearches();
    this.watched = { index, search: this.begin(index) };
  }

  advance(): Progress {
    const { index, search } = present(this.watched);
    return { layers: search.run(sliceMs), answer: search.answer(index + 1) };
  }

  /** Works through these cases for a slice of time. Returns the answers of the first few. */
  answer(indices: number[]): Answer[] {
    const deadline = performance.now() + sliceMs;
    const answers: Answer[] = [];
    for (const index of indices) {
      if (this.background?.index !== index) {
        this.background?.search.delete();
        this.background = { index, search: this.begin(index) };
      }
      const { search } = this.background;
      search.run(deadline - performance.now());
      const answer = search.answer(index + 1);
      if (!answer) break;
      answers.push(answer);
      search.delete();
      this.background = undefined;
      if (performance.now() >= deadline) break;
    }
    return answers;
  }

  statesAlong(route: string, first: number, count: number): State[] {
    return present(this.watched).search.puzzle.along(route, first, count);
  }

  cellsAlong(route: string): Uint32Array {
    return present(this.watched).search.puzzle.cellsAlong(route);
  }

  private begin(index: number): CaseSearch {
    return new CaseSearch(this.engine, present(this.input).puzzle(index));
  }

  private dropSearches(): void {
    this.watched?.search.delete();
    this.background?.search.delete();
    this.watched = this.background = undefined;
  }
}

function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('Nothing has been read or watched yet.');
  return value;
}

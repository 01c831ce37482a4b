// One engine's part in answering the cases of an input: a case at a time, a slice of time at a time.
import type { Answer, CaseSearch } from './case-search';
import type { Engine } from './engine';
import { megabyte } from './engine/limits';

export interface Stint<Result> {
  /** Those of the first few cases. One that is out of memory is the last. */
  answers: Result[];
  /** By the search of the next, which is kept for the next slice. */
  usedMb: number;
}

export class CaseDesk<Result extends Answer> {
  private open: { index: number; search: CaseSearch } | undefined;
  private usedMb = 0;

  constructor(
    private readonly engine: Engine,
    /** The engine's whole budget. */
    private readonly memoryMb: number,
    private readonly begin: (index: number) => CaseSearch,
    /** Nothing while the search is running. */
    private readonly answerOf: (search: CaseSearch, caseNumber: number) => Result | undefined,
  ) {}

  /** By the engine's other searches. */
  get heldMb(): number {
    return this.engine.searchBytes() / megabyte - this.usedMb;
  }

  work(indices: number[], shareMb: number, milliseconds: number): Stint<Result> {
    const deadline = performance.now() + milliseconds;
    const { engine, heldMb } = this;
    const answers: Result[] = [];
    engine.setMemoryBudget(Math.min(this.memoryMb, heldMb + shareMb));
    for (const index of indices) {
      if (this.open?.index !== index) this.clear();
      const { search } = (this.open ??= { index, search: this.begin(index) });
      search.run(deadline - performance.now());
      const answer = this.answerOf(search, index + 1);
      if (!answer) break;
      answers.push(answer);
      this.clear();
      if (answer.status === 'out of memory' || performance.now() >= deadline) break;
    }
    engine.setMemoryBudget(this.memoryMb);
    this.usedMb = engine.searchBytes() / megabyte - heldMb;
    return { answers, usedMb: this.usedMb };
  }

  clear(): void {
    this.open?.search.delete();
    this.open = undefined;
    this.usedMb = 0;
  }
}

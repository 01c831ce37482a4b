// Cases as text, each with its right answer.
import { withCase, withInput } from '../borrow';
import { CaseSearch } from '../case-search';
import type { Engine, GivenMistake, Judge, PuzzleKind } from '../engine';
import { asInput } from '../generate';
import type { JudgeInput } from '../judge-input';

export interface Case {
  text: string;
  moves: string | undefined;
  states: number;
}

export const statesIn = (cases: Case[]): number =>
  cases.reduce((sum, { states }) => sum + states, 0);

export class Cases {
  readonly judge: Judge;

  constructor(
    readonly engine: Engine,
    readonly kind: PuzzleKind,
  ) {
    this.judge = kind.judge;
  }

  asInput(cases: Pick<Case, 'text'>[]): string {
    const texts = cases.map(({ text }) => text);
    return asInput(this.judge, texts);
  }

  read<Result>(cases: Pick<Case, 'text'>[], use: (input: JudgeInput) => Result): Result {
    return withInput(this.engine, this.asInput(cases), this.judge.id, use);
  }

  /** Whether any of them is of a sort that the judge is not known to send. */
  areUnusual(cases: Case[]): boolean {
    return this.read(cases, (input) =>
      cases.some((_, index) => withCase(input, index, (puzzle) => this.engine.isUnusual(puzzle))),
    );
  }

  /** The search of one case by a solution with that mistake. The caller deletes it. */
  searchWith(mistake: GivenMistake, each: Case): CaseSearch {
    const puzzle = this.read([each], (input) =>
      withCase(input, 0, (right) => this.engine.withMistake(right, mistake)),
    );
    return new CaseSearch(this.engine, puzzle);
  }

  /** Nothing, where the search takes more states than that. */
  solve(text: string, mostStates = Infinity): Case | undefined {
    const search = this.read([{ text }], (input) => new CaseSearch(this.engine, input.puzzle(0)));
    do search.run(0);
    while (search.search.status() === 'running' && search.states <= mostStates);
    const answer = search.answer(1);
    search.delete();
    if (answer?.output === undefined || answer.states > mostStates) return undefined;
    return { text, moves: answer.moves, states: answer.states };
  }
}

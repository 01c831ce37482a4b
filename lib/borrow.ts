// An engine's objects live until they are deleted. These make one for a single use, and delete it.
import { CaseSearch, type Answer } from './case-search';
import type { Engine, Puzzle } from './engine';
import { JudgeInput } from './judge-input';

function borrow<Held extends { delete(): void }, Result>(
  held: Held,
  use: (held: Held) => Result,
): Result {
  try {
    return use(held);
  } finally {
    held.delete();
  }
}

export const withInput = <Result>(
  engine: Engine,
  text: string,
  puzzle: string | undefined,
  use: (input: JudgeInput) => Result,
): Result => borrow(new JudgeInput(engine, text, puzzle), use);

export const withCase = <Result>(
  input: JudgeInput,
  index: number,
  use: (puzzle: Puzzle) => Result,
): Result => borrow(input.puzzle(index), use);

/** Searches a case to its end. */
export const answerTo = (engine: Engine, input: JudgeInput, index: number): Answer | undefined =>
  borrow(new CaseSearch(engine, input.puzzle(index)), (search) => {
    search.run();
    return search.answer(index + 1);
  });

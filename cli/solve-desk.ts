// What each thread of solve does with a case.
import { CaseDesk } from '../lib/case-desk';
import { CaseSearch, type Answer } from '../lib/case-search';
import type { Engine } from '../lib/engine';
import type { methods } from '../lib/engine/limits';
import type { JudgeInput } from '../lib/judge-input';

export interface SolvingOptions {
  memory: number;
  method: (typeof methods)[number];
  json?: boolean;
}

export interface Solution extends Answer {
  /** The size of each. Only the JSON has them. */
  layers?: number[];
}

export function deskFor(
  engine: Engine,
  input: JudgeInput,
  { memory, method, json }: SolvingOptions,
): CaseDesk<Solution> {
  const begin = (index: number) => new CaseSearch(engine, input.puzzle(index), { method });
  return new CaseDesk(engine, memory, begin, (search, caseNumber): Solution | undefined => {
    const answer = search.answer(caseNumber);
    if (!answer || !json) return answer;
    const { ends, puzzle } = search;
    const layers = ends.map((end, layer) => end - (ends[layer - 1] ?? 0));
    const cost = answer.moves === undefined ? undefined : puzzle.costOf(answer.moves);
    return { ...answer, layers, cost };
  });
}

// What a script gets from `import … from 'statewave'`. docs/step-api.md describes it.
import * as v from 'valibot';
import { wordFault } from '../catalogue';
import { en } from '../catalogue/en';
import { checked, mustBe } from '../lib/engine/arguments';
import type { InputFault } from '../lib/judge-input';

export { CaseSearch, type Answer } from '../lib/case-search';
export type { Cell, Engine, LayerBatch, Piece, Puzzle, Search, State, Status } from '../lib/engine';
export { loadEngine } from '../lib/engine/node';
export { JudgeInput, type InputFault, type InputSummary } from '../lib/judge-input';
export { problems, type Problem } from '../puzzles';

const aFault = mustBe(
  "a fault, as an input's summary has where the input is at fault",
  v.object({ cause: v.object({ code: v.string(), values: v.array(v.string()) }) }),
);

/** The cause of a fault, in English. */
export function explainFault(fault: InputFault): string {
  return wordFault(en, checked('explainFault', 'fault', aFault, fault).cause);
}

// What a script gets from `import … from 'statewave'`. docs/step-api.md describes it.
import type { InputFault } from '../lib/judge-input';
import { wordFault } from '../catalogue';
import { faults } from '../lib/words/en/faults';

export { CaseSearch, type Answer } from '../lib/case-search';
export type { Cell, Engine, LayerBatch, Piece, Puzzle, Search, State, Status } from '../lib/engine';
export { JudgeInput, type InputFault, type InputSummary } from '../lib/judge-input';
export { loadEngine } from '../lib/engine/node';

/** The cause of a fault, in English. */
export const explainFault = ({ cause }: InputFault): string => wordFault({ faults }, cause);

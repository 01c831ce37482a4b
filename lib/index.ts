// What a script gets from `import … from 'statewave'`. docs/step-api.md describes it.
import type { InputFault } from './judge-input';
import { wordFault } from './words';
import { faults } from './words/en/faults';

export { CaseSearch, type Answer } from './case-search';
export type { Cell, Engine, LayerBatch, Piece, Puzzle, Search, State, Status } from './engine';
export { JudgeInput, type InputFault, type InputSummary } from './judge-input';
export { loadEngine } from './node-engine';

/** The cause of a fault, in English. */
export const explainFault = ({ cause }: InputFault): string => wordFault({ faults }, cause);

// Stress-tests a function from input to output, which spares starting a process for each run.
import { Cases } from '../../../lib/trial/cases';
import { examine } from '../../../cli/stress/examine';
import { usualOrder } from '../../../lib/trial/plan';
import { kindOf } from '../../../lib/engine/kinds';
import { engine } from '../../support/engine';
import * as solutions from './solutions/index.js';

/** `answer` gives the output, or the parts of a run that differ from a good one. */
export async function examineFunction(puzzle, answer, order = {}) {
  const inputs = [];
  function run(input) {
    inputs.push(input);
    const good = { ending: 'done', status: 0, output: '', errors: '', hasRead: true };
    try {
      const result = answer(input, inputs.length);
      return { ...good, ...(typeof result === 'string' ? { output: result } : result) };
    } catch ({ message }) {
      if (message === 'time-out') return { ...good, ending: 'time-out', status: undefined };
      return { ...good, ending: 'crash', status: 1, errors: message };
    }
  }
  const kind = kindOf(engine, puzzle);
  const solution = {
    seconds: 1,
    signal: new AbortController().signal,
    run,
    sanitise: async () => [],
  };
  return { ...(await examine(new Cases(engine, kind), solution, usualOrder(kind, order))), inputs };
}

export const examineSolution = (puzzle, mistake, order) =>
  examineFunction(puzzle, (input) => solutions[puzzle](input, mistake), order);

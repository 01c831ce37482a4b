// The mistakes that keep the answer right but multiply the work, as leads for a time-out.
import { CaseSearch } from '../case-search';
import type { Engine, GivenMistake } from '../engine';
import type { JudgeInput } from '../judge-input';
import type { Work } from '../work';
import { withCase } from './check';

const suspects: GivenMistake[] = [{ kind: 'no-visited' }, { kind: 'late-marking' }];
// Fewer states than this trouble no program.
const manyStates = 500_000;
const notableWaste = 20;

function* overruns(engine: Engine, input: JudgeInput, mistake: GivenMistake): Work<boolean> {
  let states = 0;
  for (const index of input.summary.cases.keys()) {
    const puzzle = withCase(input, index, (right) => engine.withMistake(right, mistake));
    const search = new CaseSearch(engine, puzzle);
    try {
      while (search.search.status() === 'running') {
        search.run(0);
        if (states + search.states > manyStates) return true;
        yield;
      }
      states += search.states;
    } finally {
      search.delete();
    }
  }
  return false;
}

/** `rightStates` is for all the cases together. Where that is large already, none is suspected. */
export function* wastefulMistakes(
  engine: Engine,
  input: JudgeInput,
  rightStates: number,
): Work<GivenMistake[]> {
  const found: GivenMistake[] = [];
  if (rightStates * notableWaste > manyStates) return found;
  for (const mistake of suspects) {
    if (yield* overruns(engine, input, mistake)) found.push(mistake);
  }
  return found;
}

// One engine for a test file, and the short ways to use it.
import { onTestFinished } from 'vitest';
import { CaseSearch } from '../../lib/case-search';
import { JudgeInput } from '../../lib/judge-input';
import { printed } from '../../lib/printed';
import { loadEngine } from '../../lib/engine/node';

export const engine = await loadEngine();

/** Deletes an engine object when the test ends. */
export function owned(object) {
  onTestFinished(() => object.delete());
  return object;
}

export const read = (...given) => owned(new JudgeInput(engine, ...given));

/** Every case's answer, with the sizes of its layers. */
export function solveAll(input) {
  return input.summary.cases.map((_, index) => {
    const search = new CaseSearch(engine, input.puzzle(index));
    const layers = Array.from(search.run().sizes);
    const answer = search.answer(index + 1);
    search.delete();
    return { ...answer, layers };
  });
}

export const outputOf = (answers) => answers.map(printed).join('');

// Every problem and its examples, gathered from the puzzles' folders.
import { lookUp } from '../lib/words/lookup';
import { idsIn, rungs, type Examples, type Facts } from './common/parts';

export { rungs, type Rung } from './common/parts';

export interface Problem extends Facts {
  id: string;
  puzzle: string;
  twins: NonNullable<Facts['twins']>;
}

export interface Example {
  id: string;
  /** The id of its problem, which is also what its text is detected as. */
  problem: string;
  text: string;
}

const facts = import.meta.glob<Facts>('./*/problems/*.ts', { import: 'facts', eager: true });
const inputs = import.meta.glob<Examples>('./*/problems/*.ts', { import: 'examples', eager: true });

/** In the order of the ladder. */
export const problems: readonly Problem[] = Object.entries(facts)
  .map(([path, each]) => ({ ...idsIn(path), twins: [], ...each }))
  .sort((a, b) => rungs.indexOf(a.rung) - rungs.indexOf(b.rung) || a.order - b.order);

const byId = <Item extends { id: string }>(items: readonly Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [item.id, item]));
const problemsById = byId(problems);

/** Throws for an id that no problem has. */
export const problemOf = (id: string): Problem => lookUp(problemsById, id);

export const examples: readonly Example[] = problems.flatMap(({ id: problem, puzzle }) =>
  Object.entries(lookUp(inputs, `./${puzzle}/problems/${problem}.ts`)).map(([id, input]) => ({
    id,
    problem,
    get text() {
      return typeof input === 'string' ? input : input();
    },
  })),
);

export const firstExample = lookUp(byId(examples), 'warehouse-bridges');

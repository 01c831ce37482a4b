// Makes one language's catalogue of the shared words, the puzzles' and the problems'.
import type { shared as english } from '../lib/words/en';
import { lookUp } from '../lib/words/lookup';
import {
  idsIn,
  type ProblemWords,
  type PuzzleTables,
  type PuzzleWords,
} from '../puzzles/common/parts';

const merged = <Table extends object>(tables: (Table | undefined)[]): Table =>
  Object.assign({}, ...tables) as Table;

/** `puzzles` and `problems` are by the paths of their files. */
export function gather(
  { markFaults, ...shared }: typeof english,
  puzzles: Record<string, PuzzleWords>,
  problems: Record<string, ProblemWords>,
) {
  const table = <Name extends keyof PuzzleTables>(name: Name): PuzzleTables[Name] =>
    merged<PuzzleTables[Name]>(
      Object.values<Partial<PuzzleTables>>(puzzles).map((words) => words[name]),
    );
  const widened = <Name extends keyof PuzzleTables & keyof typeof shared>(name: Name) =>
    Object.assign(table(name), shared[name]);

  const cards = Object.entries(problems).map(
    ([path, { name, title, rules, state, format, estimate, refusals, counting }]) => {
      const { id, puzzle } = idsIn(path);
      const usual = lookUp(puzzles, `../puzzles/${puzzle}/words.ts`);
      return [
        id,
        {
          name,
          title,
          rules,
          state: state ?? usual.state,
          format,
          estimate: estimate ?? usual.estimate,
          refusals,
          counting,
        },
      ] as const;
    },
  );
  const marks = widened('marks');
  return {
    ...shared,
    problems: Object.fromEntries(cards),
    examples: merged(Object.values(problems).map(({ examples }) => examples)),
    marks,
    ways: widened('ways'),
    faults: Object.assign(widened('faults'), markFaults(marks, table('nearMisses'))),
    refusals: widened('refusals'),
    fields: widened('fields'),
    omitted: widened('omitted'),
    slips: widened('slips'),
    classic: widened('classic'),
    why: { ...shared.why, reasons: table('reasons') },
  };
}

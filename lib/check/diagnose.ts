// Tries the known mistakes against a program's wrong answers. A match is a lead, never a proof.
import { withCase } from '../borrow';
import { CaseSearch } from '../case-search';
import type { Engine, Mistake } from '../engine';
import type { JudgeInput } from '../judge-input';
import type { Work } from '../work';
import type { CaseVerdict, Check } from './check';
import { trendOf, type Trend } from './trend';
import { judgeCase } from './verdict';

export interface Diagnosis {
  /** The mistakes that give every answer that the program gave, right or wrong. */
  leads: Mistake[];
  /** What all the wrong answers have in common, if anything. */
  trend: Trend | undefined;
}

// A mistaken search that is larger than this is left undecided.
const mostStates = 1_000_000;
// More cases than this rarely tell two mistakes apart.
const mostCasesOfEachGrade = 100;

/** Whether the mistake gives the case's output. Nothing, where that cannot be told. */
function* reproduces(
  engine: Engine,
  input: JudgeInput,
  mistake: Mistake,
  { index, caseNumber, given }: CaseVerdict,
): Work<boolean | undefined> {
  const puzzle = withCase(input, index, (right) => engine.withMistake(right, mistake));
  const search = new CaseSearch(engine, puzzle, { plain: true });
  try {
    while (search.search.status() === 'running' && search.expanded < mostStates) {
      search.run(0);
      yield;
    }
    const answer = search.answer(caseNumber);
    if (answer?.output === undefined) return undefined;
    const { judge } = input.summary.kind;
    const { grade } = judgeCase({ puzzle, judge, caseNumber, moves: answer.moves }, given);
    return grade !== 'wrong';
  } finally {
    search.delete();
  }
}

const misprint =
  /^(unreadable|not-a-count|route-(backwards|mirrored|from-goal|miscounted|missing|not-first)|(start|goal)-missing|cells-shifted)$/;

/** What is no answer at all, or a route only printed wrongly, says nothing against the search. */
export const blamesTheSearch = ({ grade, cause }: CaseVerdict): boolean =>
  grade === 'wrong' && !misprint.test(cause?.code ?? '');

/** Nothing, where no answer is wrong for a reason that a search could have. */
export function* diagnose(
  engine: Engine,
  input: JudgeInput,
  { verdicts }: Check,
): Work<Diagnosis | undefined> {
  const graded = (...grades: string[]): CaseVerdict[] =>
    verdicts
      .filter(({ grade, expected }) => grades.includes(grade) && (expected || grade === 'wrong'))
      .slice(0, mostCasesOfEachGrade);
  const [wrong, right] = [graded('wrong'), graded('right', 'form')];
  if (!wrong.some(blamesTheSearch)) return undefined;

  // A longer snake has more links to leave out, so the longest list holds the others.
  const known = wrong
    .map(({ index }) => withCase(input, index, (puzzle) => engine.knownMistakes(puzzle)))
    .reduce((longest, list) => (list.length > longest.length ? list : longest));

  function* holds(mistake: Mistake, cases: CaseVerdict[], ifUndecided: boolean): Work<boolean> {
    for (const each of cases) {
      if (!((yield* reproduces(engine, input, mistake, each)) ?? ifUndecided)) return false;
    }
    return true;
  }

  const leads: Mistake[] = [];
  for (const mistake of known) {
    if ((yield* holds(mistake, wrong, false)) && (yield* holds(mistake, right, true))) {
      leads.push(mistake);
    }
  }
  return { leads, trend: trendOf(verdicts, input.summary.kind.judge) };
}

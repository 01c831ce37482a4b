// Compares a program's output with the right answers, as the judge would.
import type { Message, Puzzle } from '../engine';
import type { JudgeInput } from '../judge-input';
import { answerOf, routeShape, sortOfOutput, type Solved } from './finding';
import { splitBlocks, splitCounted, splitOutput, type Split } from './split';
import { judgeCase, type Verdict } from './verdict';

/** What was printed for a run of cases, which the judge numbers from 1. */
export interface Printed {
  firstCase: number;
  /** The shortest route of each case in the run, where it has one. */
  routes: (string | undefined)[];
  text: string;
}

export interface CaseVerdict extends Verdict {
  index: number;
  caseNumber: number;
}

export interface Check {
  verdicts: CaseVerdict[];
  /** Slips in the output as a whole. */
  notes: Message[];
}

export function withCase<Result>(
  input: JudgeInput,
  index: number,
  use: (puzzle: Puzzle) => Result,
): Result {
  const puzzle = input.puzzle(index);
  try {
    return use(puzzle);
  } finally {
    puzzle.delete();
  }
}

function split(input: JudgeInput, { firstCase, routes, text }: Printed): Split {
  const { judge } = input.summary.kind;
  const eachCase = <Result>(use: (solved: Solved) => Result): Result[] =>
    routes.map((moves, offset) =>
      withCase(input, firstCase + offset, (puzzle) =>
        use({ puzzle, judge, moves, caseNumber: offset + 1 }),
      ),
    );
  const expectedOf = (solved: Solved): string => answerOf(solved, solved.moves);
  if (judge.output === 'named') return splitCounted(text, routes.length);
  if (eachCase(sortOfOutput).some((sort) => sort === 'cells' || sort === 'table')) {
    return splitBlocks(text, eachCase(expectedOf));
  }
  const anyRoute = routeShape(judge);
  const shapes = eachCase((solved) => ({
    expected: expectedOf(solved),
    linesWithRoute: expectedOf({
      ...solved,
      moves:
        solved.moves === '' && judge.output === 'letters' ? '' : solved.puzzle.ways()[0]?.letter,
    }).split('\n').length,
    endsBlank: solved.puzzle.answer(1, solved.moves).endsWith('\n'),
    noWay: expectedOf({ ...solved, moves: undefined }),
    longerRoute: solved.moves === '' && expectedOf(solved) ? anyRoute : undefined,
  }));
  return splitOutput(text, shapes, anyRoute);
}

function checkRun(input: JudgeInput, run: Printed): Check {
  const { judge } = input.summary.kind;
  const { given, notes } = split(input, run);
  const verdicts = run.routes.map((moves, offset): CaseVerdict => {
    const [index, caseNumber] = [run.firstCase + offset, offset + 1];
    const verdict = withCase(input, index, (puzzle) => {
      // Where no way has no words, solutions say it by printing nothing.
      const isMute = given.length === 1 && !given[0] && puzzle.answer(1, undefined) === '';
      return judgeCase({ puzzle, judge, caseNumber, moves }, isMute ? '' : given[offset]);
    });
    // A solution need have no answer to what the statement rules out, though it may not invent one.
    const invents = verdict.cause?.code === 'way-invented' && verdict.given !== '0';
    const isUnasked = moves === undefined && judge.promise !== 'none' && !invents;
    return {
      ...verdict,
      ...(isUnasked && { grade: 'right', cause: undefined }),
      index,
      caseNumber,
    };
  });
  const isMissing = verdicts.some(({ grade }) => grade === 'missing');
  return { verdicts, notes: notes.filter(({ code }) => isMissing || code !== 'cases-missing') };
}

function detourIn(verdicts: CaseVerdict[]): Message[] {
  const first = verdicts.find(({ grade, cause }) => grade === 'right' && cause);
  if (!first?.cause) return [];
  return [{ code: 'detour', values: [String(first.index + 1), ...first.cause.values] }];
}

export function checkOutput(input: JudgeInput, runs: Printed[]): Check {
  const checks = runs.map((run) => checkRun(input, run));
  const verdicts = checks.flatMap((check) => check.verdicts);
  return { verdicts, notes: [...checks.flatMap(({ notes }) => notes), ...detourIn(verdicts)] };
}

/** Judges forgive blank lines and line breaks, or call them a presentation error at worst. */
export const isAccepted = ({ verdicts, notes }: Check): boolean =>
  verdicts.every(({ grade }) => grade === 'right') &&
  notes.every(({ code }) => code !== 'extra-lines');

// Compares a program's output with the right answers, as the judge would.
import type { Message, Puzzle } from '../engine';
import type { JudgeInput } from '../judge-input';
import { splitOutput } from './split';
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

function checkRun(input: JudgeInput, { firstCase, routes, text }: Printed): Check {
  const { judge } = input.summary.kind;
  const shapes = routes.map((moves, offset) =>
    withCase(input, firstCase + offset, (puzzle) => ({
      expected: puzzle.answer(offset + 1, moves),
      linesWithRoute: puzzle.answer(offset + 1, 'U').split('\n').length,
      noWay: puzzle.answer(offset + 1, undefined),
    })),
  );
  const { given, notes } = splitOutput(text, shapes);
  const verdicts = routes.map((moves, offset) => {
    const [index, caseNumber] = [firstCase + offset, offset + 1];
    return withCase(input, index, (puzzle) => ({
      ...judgeCase({ puzzle, judge, caseNumber, moves }, given[offset]),
      index,
      caseNumber,
    }));
  });
  return { verdicts, notes };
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

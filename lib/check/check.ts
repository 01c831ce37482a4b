// Compares a program's output with the right answers, as the judge would.
import { withCase } from '../borrow';
import type { Judge, Message } from '../engine';
import type { JudgeInput } from '../judge-input';
import { answerOf, routeShape, sortOfOutput, type Solved } from './finding';
import { splitBlocks, splitCounted, splitOutput, type Shape, type Split } from './split';
import { judgeCase, verbatim, type Verdict } from './verdict';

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

/** The right output of a case. Its `shape` is absent where it is a list or a table, of any length. */
interface Expectation {
  expected: string;
  shape?: Shape;
}

function expectationOf(solved: Solved): Expectation {
  const { puzzle, judge, moves } = solved;
  const expected = answerOf(solved, moves);
  if (['named', 'cells', 'table'].includes(sortOfOutput(solved))) return { expected };
  const someRoute = moves === '' && judge.output === 'letters' ? '' : puzzle.ways()[0]?.letter;
  const shape = {
    expected,
    linesWithRoute: answerOf(solved, someRoute).split('\n').length,
    endsBlank: puzzle.answer(1, moves).endsWith('\n'),
    noWay: answerOf(solved, undefined),
    longerRoute: moves === '' && expected ? routeShape(judge) : undefined,
  };
  return { expected, shape };
}

function split(text: string, judge: Judge, cases: Expectation[]): Split {
  if (judge.output === 'named') return splitCounted(text, cases.length);
  const shapes = cases.flatMap(({ shape }) => shape ?? []);
  if (shapes.length === cases.length) return splitOutput(text, shapes, routeShape(judge));
  const blocks = cases.map(({ expected }) => expected);
  return splitBlocks(text, blocks);
}

function checkRun(input: JudgeInput, { firstCase, routes, text }: Printed): Check {
  const { judge } = input.summary.kind;
  // One puzzle at a time, since a file may have thousands. Only an answer that differs needs its own again.
  const withSolved = <Result>(offset: number, use: (solved: Solved) => Result): Result =>
    withCase(input, firstCase + offset, (puzzle) =>
      use({ puzzle, judge, moves: routes[offset], caseNumber: offset + 1 }),
    );
  const cases = routes.map((_, offset) => withSolved(offset, expectationOf));
  const { given, notes } = split(text, judge, cases);
  const verdicts = cases.map(({ expected }, offset): CaseVerdict => {
    const [index, caseNumber, moves] = [firstCase + offset, offset + 1, routes[offset]];
    const verdict =
      verbatim(given[offset], expected) ??
      withSolved(offset, (solved) => {
        // Where no way has no words, solutions say it by printing nothing.
        const isMute = given.length === 1 && !given[0] && solved.puzzle.answer(1, undefined) === '';
        return judgeCase(solved, isMute ? '' : given[offset]);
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

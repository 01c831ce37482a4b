// Runs the program on some cases and says what, if anything, the judge would hold against it.
import { withCase } from '../borrow';
import { checkOutput, isAccepted, type Check } from '../check/check';
import { makeCase, type Recipe } from '../generate';
import { printed } from '../printed';
import type { Case, Cases } from './cases';
import { Evidence } from './evidence';
import { finishUnless } from './interrupt';
import type { Round } from './plan';
import type { Program, Run } from './program';

export type Flaw = Exclude<Run['ending'], 'done'> | 'wrong' | 'missing' | 'extra' | 'form';

export type Progress =
  | { phase: Round['phase']; run: number; runs: number }
  | { phase: 'shrinking'; runs: number; cases: number; length: number };

export interface Attempt {
  cases: Case[];
  expected: string;
  run: Run;
  check: Check;
  flaw: Flaw | undefined;
}

export type Failed = Attempt & { flaw: Flaw };

export const hasFailed = (attempt: Attempt): attempt is Failed => attempt.flaw !== undefined;

/** Whether it is the same failure, so that shrinking does not wander off to another bug. */
export const failsLike = (attempt: Attempt, { flaw, run }: Failed): attempt is Failed =>
  attempt.flaw === flaw &&
  (flaw !== 'crash' ||
    (attempt.run.status === run.status && attempt.run.killedBy?.signal === run.killedBy?.signal));

function flawOf({ ending }: Run, check: Check): Flaw | undefined {
  if (ending !== 'done') return ending;
  if (isAccepted(check)) return undefined;
  // Lines too many or too few shift the answers after them, which then only seem wrong.
  if (check.notes.some(({ code }) => code === 'extra-lines')) return 'extra';
  return (['missing', 'wrong', 'form'] as const).find((flaw) =>
    check.verdicts.some(({ grade }) => grade === flaw),
  );
}

export class Referee {
  readonly evidence = new Evidence();

  constructor(
    readonly cases: Cases,
    readonly program: Program,
    readonly onProgress: (progress: Progress) => void = () => undefined,
  ) {}

  async make(recipe: Recipe): Promise<Case | undefined> {
    const { cases, program } = this;
    const making = makeCase(cases.engine, cases.judge.id, recipe);
    const made = await finishUnless(program.solution.signal, making);
    return made && cases.solve(made.text);
  }

  async attempt(cases: Case[]): Promise<Attempt> {
    const run = await this.program.run(this.cases.asInput(cases));
    const routes = cases.map(({ moves }) => moves);
    const text = run.ending === 'flood' ? '' : run.output;
    const { check, answers } = this.cases.read(cases, (input) => ({
      check: checkOutput(input, [{ firstCase: 0, routes, text }]),
      answers: routes.map((moves, index) =>
        withCase(input, index, (puzzle) =>
          printed({ output: puzzle.answer(index + 1, moves), moves }),
        ),
      ),
    }));
    const flaw = flawOf(run, check);
    if (flaw === undefined || flaw === 'wrong') this.evidence.add({ cases, check });
    return { cases, expected: answers.join(''), run, check, flaw };
  }

  /** The same, but a time-out counts only if it happens twice: the machine may have been busy. */
  async attemptFairly(cases: Case[]): Promise<Attempt> {
    const first = await this.attempt(cases);
    return first.flaw === 'time-out' ? this.attempt(cases) : first;
  }
}

// Makes a failing input smaller while the same failure stays: fewer cases, then simpler boards.
import { withCase } from '../borrow';
import { statesIn, type Case } from './cases';
import type { Catch } from './hunt';
import { unlessInterrupted } from './interrupt';
import { fewStates } from './plan';
import { failsLike, type Failed, type Referee } from './referee';

export interface Shrunk {
  failed: Failed;
  /** False where time ran out or the user would not wait. */
  isFinished: boolean;
  /** Whether there are several cases, none of which fails alone. */
  needsCompany: boolean;
  /** False where the very same input was seen to pass. */
  isSteady: boolean;
}

// Where each step may cost the whole time limit, a smaller input is worth less of a wait.
const patienceSeconds = { usual: 120, heavy: 30, slowSteps: 10 };

class Shrinking {
  isOutOfTime = false;
  readonly #runsBefore: number;
  readonly #tried = new Set<string>();

  constructor(
    readonly referee: Referee,
    public smallest: Failed,
    readonly deadline: number,
  ) {
    this.#runsBefore = referee.program.runs;
  }

  async shrink(): Promise<void> {
    let before: Failed;
    do {
      before = this.smallest;
      await this.#dropCases();
      for (const index of this.smallest.cases.keys()) await this.#simplify(index);
      // A change to one of several boards may let another go.
    } while (this.smallest !== before && this.smallest.cases.length > 1);
  }

  async #dropCases(): Promise<void> {
    const { cases, check } = this.smallest;
    if (cases.length === 1) return;
    // A case that was answered rightly is the last to be suspected.
    const rank = (each: Case): number =>
      check.verdicts[cases.indexOf(each)]?.grade === 'right' ? Infinity : each.text.length;
    for (const suspect of [...cases].sort((a, b) => rank(a) - rank(b) || 0)) {
      if (await this.#stillFails([suspect])) return;
    }
    for (const each of [...cases].reverse()) {
      const others = this.smallest.cases.filter((other) => other !== each);
      if (others.length > 1) await this.#stillFails(others);
    }
  }

  async #simplify(index: number): Promise<void> {
    const { cases } = this.referee;
    // Taking things off a board can multiply its states.
    const mostStates = Math.max(fewStates, this.smallest.cases[index]?.states ?? 0);
    const shrinker = cases.read(this.smallest.cases, (input) =>
      withCase(input, index, (puzzle) => new cases.engine.Shrinker(puzzle)),
    );
    try {
      for (let text = shrinker.next(); text && !this.isOutOfTime; text = shrinker.next()) {
        const simpler = cases.solve(text, mostStates);
        if (simpler && (await this.#stillFailsWith(index, simpler))) shrinker.accept();
      }
    } finally {
      shrinker.delete();
    }
  }

  /** Where the failure needs one board twice, the copies can only change together. */
  async #stillFailsWith(index: number, simpler: Case): Promise<boolean> {
    const { cases } = this.smallest;
    const inAll = cases.map((each) => (each.text === cases[index]?.text ? { ...simpler } : each));
    const inOne = cases.map((each, at) => (at === index ? simpler : each));
    return (await this.#stillFails(inAll)) || this.#stillFails(inOne);
  }

  async #stillFails(cases: Case[]): Promise<boolean> {
    const { referee } = this;
    const input = referee.cases.asInput(cases);
    this.isOutOfTime ||= performance.now() > this.deadline;
    if (this.isOutOfTime || this.#tried.has(input)) return false;
    this.#tried.add(input);

    const runs = referee.program.runs - this.#runsBefore;
    const { length } = referee.cases.asInput(this.smallest.cases);
    referee.onProgress({ phase: 'shrinking', runs, cases: this.smallest.cases.length, length });
    const attempt = await referee.attempt(cases);
    if (!failsLike(attempt, this.smallest)) return false;
    this.smallest = attempt;
    return true;
  }
}

export async function shrink(referee: Referee, { failed, isBeyondJudge }: Catch): Promise<Shrunk> {
  const shrunk: Shrunk = { failed, isFinished: true, needsCompany: false, isSteady: true };
  const isTimeOut = failed.flaw === 'time-out';
  // Its weight is the whole point of such a case, and a lighter one would fail only at times.
  if (isTimeOut && isBeyondJudge && failed.cases.length === 1) return shrunk;

  const weight = statesIn(failed.cases) > 10 * fewStates ? 'heavy' : 'usual';
  const seconds = patienceSeconds[isTimeOut || isBeyondJudge ? 'slowSteps' : weight];
  const shrinking = new Shrinking(referee, failed, performance.now() + 1000 * seconds);
  try {
    await shrinking.shrink();
    const { smallest, isOutOfTime } = shrinking;
    const repeats = failsLike(await referee.attempt(smallest.cases), smallest);
    // The first time-out was seen twice, and so must this one be.
    if (isTimeOut && !repeats) return { ...shrunk, isFinished: false };
    const needsCompany = smallest.cases.length > 1 && !isOutOfTime && repeats;
    return { failed: smallest, isFinished: !isOutOfTime, needsCompany, isSteady: repeats };
  } catch (error) {
    unlessInterrupted(error);
    return { ...shrunk, failed: shrinking.smallest, isFinished: false };
  }
}

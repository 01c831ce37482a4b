// Runs the program on generated input until it fails.
import { makeCase } from '../../lib/generate';
import { command } from '../../lib/words/en/command';
import { showProgress } from '../progress';
import type { Case } from './cases';
import { finishUnless } from './interrupt';
import { fewStates, plan, type Round } from './plan';
import { hasFailed, type Failed, type Referee } from './referee';

export interface Catch {
  failed: Failed;
  /** A crash or a time-out on a heavy case, which the judge itself may never send. */
  isBeyondJudge: boolean;
}

export interface Hunt {
  caught: Catch | undefined;
  runs: number;
  cases: number;
  mostStates: number;
}

export async function hunt(referee: Referee, seed: number, runs: number): Promise<Hunt> {
  const { engine, judge } = referee.cases;
  const { signal } = referee.program.invocation;
  const tally: Hunt = { caught: undefined, runs: 0, cases: 0, mostStates: 0 };
  let number = 0;

  async function casesOf({ cases: count, recipe }: Round): Promise<Case[]> {
    const cases: Case[] = [];
    for (let index = 0; index < count; index++) {
      const making = makeCase(engine, judge.id, { ...recipe, seed, number: number++ });
      const made = await finishUnless(signal, making);
      const solved = made && referee.cases.solve(made.text);
      if (solved) cases.push(solved);
    }
    // A visited set that holds whole boards and is never cleared shows only on the same board again.
    const again = count > 1 ? cases.find(({ moves }) => moves !== undefined) : undefined;
    return again ? [...cases, { ...again }] : cases;
  }

  for (const round of plan(judge, runs)) {
    showProgress(command.stress.progress[round.phase](tally.runs + 1, runs));
    const cases = await casesOf(round);
    if (cases.length === 0) continue;
    const attempt = await referee.attemptFairly(cases);
    tally.runs++;
    tally.cases += cases.length;
    tally.mostStates = Math.max(tally.mostStates, ...cases.map(({ states }) => states));
    if (hasFailed(attempt)) {
      const isHeavy = round.phase === 'heavy' || cases.some(({ states }) => states > fewStates);
      const isBeyondJudge = isHeavy && ['crash', 'time-out'].includes(attempt.flaw);
      return { ...tally, caught: { failed: attempt, isBeyondJudge } };
    }
  }
  return tally;
}

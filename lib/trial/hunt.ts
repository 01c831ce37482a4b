// Runs the program on generated input until it fails.
import type { Message } from '../engine';
import type { Case } from './cases';
import { fewStates, plan, type Order, type Round } from './plan';
import { hasFailed, type Failed, type Referee } from './referee';

export interface Catch {
  failed: Failed;
  /** A crash or a time-out on a heavy case, which the judge itself may never send. */
  isBeyondJudge: boolean;
}

export interface Tally {
  runs: number;
  cases: number;
  mostStates: number;
  /** The first of each kind of note on output that passed, with the input that drew it. */
  notes: Map<string, { note: Message; cases: Case[] }>;
}

export async function hunt(referee: Referee, order: Order): Promise<Tally & { caught?: Catch }> {
  const { seed, runs } = order;
  const tally: Tally = { runs: 0, cases: 0, mostStates: 0, notes: new Map() };
  let number = 0;

  async function casesOf({ cases: count, recipe }: Round): Promise<Case[]> {
    const cases: Case[] = [];
    for (let index = 0; index < Math.max(1, count - 1); index++) {
      const made = await referee.make({ ...recipe, seed, number: number++ });
      if (made) cases.push(made);
    }
    // A visited set that holds whole boards and is never cleared shows only on the same board again.
    const again = cases.find(({ moves }) => moves !== undefined) ?? cases[0];
    return again && count > 1 ? [...cases, { ...again }] : cases;
  }

  for (const round of plan(referee.cases.kind, order)) {
    referee.onProgress({ phase: round.phase, run: tally.runs + 1, runs });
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
    for (const note of attempt.check.notes) {
      if (!tally.notes.has(note.code)) tally.notes.set(note.code, { note, cases });
    }
  }
  return tally;
}

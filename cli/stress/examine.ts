// The whole of a stress test: hunt for a failure, shrink it, and put it into words.
import { clearProgress } from '../common/progress';
import type { Cases } from './trial/cases';
import { hunt } from './trial/hunt';
import type { Order } from './trial/plan';
import { Program, type Solution } from './trial/program';
import { Referee } from './trial/referee';
import { reportFailure, reportPass } from './report';
import { shrink } from './trial/shrink';

export interface Examination {
  report: string;
  failingInput?: string;
}

export async function examine(
  cases: Cases,
  solution: Solution,
  order: Order,
): Promise<Examination> {
  const referee = new Referee(cases, new Program(solution));
  try {
    const { caught, ...tally } = await hunt(referee, order);
    if (!caught) return { report: reportPass(cases, tally) };
    const shrunk = await shrink(referee, caught);
    const finding = { ...caught, ...shrunk, seed: order.seed, runNumber: tally.runs };
    const report = await reportFailure(referee, finding);
    return { report, failingInput: cases.asInput(shrunk.failed.cases) };
  } finally {
    clearProgress();
  }
}

// The whole of a stress test: hunt for a failure, shrink it, and put it into words.
import { command } from '../../lib/words/en/command';
import { clearProgress, showProgress } from '../common/progress';
import type { Cases } from '../../lib/trial/cases';
import { hunt } from '../../lib/trial/hunt';
import type { Order } from '../../lib/trial/plan';
import { Program, type Solution } from '../../lib/trial/program';
import { Referee, type Progress } from '../../lib/trial/referee';
import { reportFailure, reportPass } from './report';
import { shrink } from '../../lib/trial/shrink';

export interface Examination {
  report: string;
  failingInput?: string;
}

function show(progress: Progress): void {
  const words = command.stress.progress;
  showProgress(
    progress.phase === 'shrinking'
      ? words.shrinking(progress.runs, progress.cases, progress.length)
      : words[progress.phase](progress.run, progress.runs),
  );
}

export async function examine(
  cases: Cases,
  solution: Solution,
  order: Order,
): Promise<Examination> {
  const referee = new Referee(cases, new Program(solution), show);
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

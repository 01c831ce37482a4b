// The hunt that `statewave stress` makes, on a program in the sandbox.
import type { Engine, PuzzleKind } from '../../lib/engine';
import type { Runnable } from '../../lib/program/workshop';
import { Cases } from '../../lib/trial/cases';
import { hintsFor } from '../../lib/trial/hints';
import { hunt } from '../../lib/trial/hunt';
import { timeLimitOf, usualOrder } from '../../lib/trial/plan';
import { Program } from '../../lib/trial/program';
import { Referee } from '../../lib/trial/referee';
import { shrink } from '../../lib/trial/shrink';
import type { Hunted, Progress } from './reports';

export async function huntFor(
  engine: Engine,
  kind: PuzzleKind,
  built: Runnable,
  signal: AbortSignal,
  tell: (progress: Progress) => void,
): Promise<Hunted> {
  const cases = new Cases(engine, kind);
  const seconds = (built.slowness * timeLimitOf(kind.judge)) / 1000;
  const run = (input: string) => built.run(input, { seconds, signal });
  const program = new Program({ seconds, signal, run, sanitise: () => Promise.resolve([]) });
  const referee = new Referee(cases, program, (progress) =>
    tell(
      progress.phase === 'shrinking'
        ? progress
        : { phase: 'hunting', done: progress.run, all: progress.runs, seconds },
    ),
  );
  const { caught, ...tally } = await hunt(referee, usualOrder(kind, {}));
  if (!caught) return { kind: 'passed', cases: tally.cases, runs: tally.runs };
  const shrunk = await shrink(referee, caught);
  signal.throwIfAborted();
  const doubt = cases.areUnusual(shrunk.failed.cases)
    ? 'unusual'
    : caught.isBeyondJudge
      ? 'heavy'
      : undefined;
  // A leftover freopen does no harm here.
  const hints = hintsFor(referee, shrunk, tally.runs === 1).filter((hint) => hint !== 'leftover');
  return { kind: 'caught', input: cases.asInput(shrunk.failed.cases), hints, doubt };
}

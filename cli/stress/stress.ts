// From the command line to the printed report: gets the solution ready, and clears up after it.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Engine, PuzzleKind } from '../../lib/engine';
import { kindOf } from '../../lib/engine/kinds';
import { mostCasesOf } from '../../lib/generate';
import { command } from '../../lib/words/en/command';
import { exitStatus, Failure, printable } from '../common/failure';
import { print } from '../common/output';
import { checkWritable, writeText } from '../common/write-text';
import { Cases } from '../../lib/trial/cases';
import { examine, type Examination } from './examine';
import { interruptibly } from './running/signals';
import { timeLimitOf, usualOrder, type Order } from '../../lib/trial/plan';
import { howToWatch } from './report';
import { inTemporaryFolder, temporaryFolder } from './running/folder';
import { launch } from './running/launch';
import { ProcessSolution } from './running/process-solution';

const usualMemoryMb = 256;

export interface Options extends Partial<Order> {
  puzzle: string;
  timeLimit?: number;
  out?: string;
}

async function checkOut(out: string, invoked: string[]): Promise<void> {
  await checkWritable(out);
  const identify = (file: string): Promise<string | undefined> =>
    stat(file, { bigint: true }).then(
      ({ dev, ino }) => [dev, ino].join(),
      () => undefined,
    );
  const [target, ...used] = await Promise.all([out, ...invoked].map(identify));
  const isSolution = (await stat(out).catch(() => undefined))?.isFile() && used.includes(target);
  if (isSolution) throw new Failure(command.stress.outIsSolution(printable(out)));
}

/** A file that joins what the judge sends apart gets the time of them all. */
const judgeSeconds = ({ judge }: PuzzleKind, { cases }: Order): number =>
  (timeLimitOf(judge) / 1000) * (judge.oneCase ? cases : 1);

export async function stress(engine: Engine, invoked: string[], options: Options): Promise<void> {
  const kind = kindOf(engine, options.puzzle);
  const order = usualOrder(kind, options);
  const most = mostCasesOf(kind.judge);
  if (order.cases > most) throw new Failure(command.generate.tooMany(options.puzzle, most));
  if (options.out !== undefined) await checkOut(options.out, invoked);

  const examination = await interruptibly((signal) =>
    inTemporaryFolder(async (folder): Promise<Examination> => {
      const launched = await launch(invoked, {
        folder,
        signal,
        stackMb: kind.judge.memoryLimitMb || usualMemoryMb,
      });
      const seconds = options.timeLimit ?? launched.slowness * judgeSeconds(kind, order);
      const solution = new ProcessSolution(launched, folder, seconds, signal);
      return examine(new Cases(engine, kind), solution, order).finally(() => solution.end());
    }),
  );
  if (!examination) return;
  const { report, failingInput } = examination;
  if (failingInput === undefined) return print(report);

  process.exitCode ??= exitStatus.failureFound;
  let advice = '';
  try {
    const saved = options.out ?? join(await temporaryFolder(), `${options.puzzle}.in`);
    await writeText(saved, failingInput);
    advice = `\n\n${howToWatch(saved, options.puzzle, invoked.at(-1))}`;
  } finally {
    await print(report + advice);
  }
}

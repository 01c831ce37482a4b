// statewave stress
import { join } from 'node:path';
import { Command } from 'commander';
import type { Engine } from '../../lib/engine';
import { command } from '../../lib/words/en/command';
import { exitStatus } from '../failure';
import { duration, judgeOf, puzzleOption, seedOption, wholeNumber } from '../options';
import { clearProgress } from '../progress';
import { checkFolderOf, writeText } from '../write-text';
import { Cases } from './cases';
import { checkCommand } from './find-command';
import { hunt } from './hunt';
import { interruptibly } from './interrupt';
import { usualRuns } from './plan';
import { Program, temporaryFolder } from './program';
import { Referee } from './referee';
import { howToWatch, report } from './report';
import { shrink } from './shrink';

const words = command.stress;
const mostRuns = 1_000_000;

interface Options {
  puzzle: string;
  seed: number;
  runs?: number;
  timeLimit?: number;
  out?: string;
}

async function stress(
  engine: Engine,
  [file = '', ...args]: string[],
  options: Options,
  signal: AbortSignal,
): Promise<void> {
  const judge = judgeOf(engine, options.puzzle);
  const { seed, runs = usualRuns(judge), timeLimit = judge.timeLimitMs / 1000, out } = options;
  checkCommand(file);
  if (out !== undefined) await checkFolderOf(out);
  const program = new Program({ file, args, seconds: timeLimit, signal });
  const referee = new Referee(new Cases(engine, judge), program);

  const { caught, ...tally } = await hunt(referee, seed, runs).finally(clearProgress);
  if (!caught) {
    console.log(words.passed(tally.cases, tally.runs, tally.mostStates));
    return;
  }
  const shrunk = await shrink(referee, caught).finally(clearProgress);
  console.log(await report(referee, { ...caught, ...shrunk, seed, runNumber: tally.runs }));
  const saved = out ?? join(await temporaryFolder(), `${judge.id}.in`);
  await writeText(saved, referee.cases.asInput(shrunk.failed.cases));
  console.log(`\n${howToWatch(saved)}`);
  process.exitCode = exitStatus.failureFound;
}

export function stressCommand(engine: Engine): Command {
  return (
    new Command('stress')
      .description(words.about)
      .argument('<COMMAND...>', words.command)
      .addOption(puzzleOption(engine, command.puzzleOption).makeOptionMandatory())
      .addOption(seedOption())
      .option('--runs <N>', words.runs, wholeNumber(1, mostRuns))
      .option('--time-limit <S>', words.timeLimit, duration)
      .option('--out <FILE>', words.out)
      // PowerShell drops a bare --, so the command's own options must get through without one.
      .passThroughOptions()
      .action((invoked: string[], options: Options) =>
        interruptibly((signal) => stress(engine, invoked, options, signal)),
      )
  );
}

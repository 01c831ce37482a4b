// statewave stress
import { Command } from 'commander';
import type { Engine } from '../../lib/engine';
import { command } from '../../lib/words/en/command';
import { duration, puzzleOption, seedOption, wholeNumber } from '../options';
import type { Options } from './stress';

const words = command.stress;
const mostRuns = 1_000_000;
const mostCasesInRun = 100;

export function stressCommand(engine: Engine): Command {
  return (
    new Command('stress')
      .description(words.about)
      .argument('<COMMAND...>', words.command)
      .addOption(puzzleOption(engine, command.puzzleOption).makeOptionMandatory())
      .addOption(seedOption())
      .option('--runs <N>', words.runs, wholeNumber(1, mostRuns))
      .option('--cases <K>', words.cases, wholeNumber(1, mostCasesInRun))
      .option('--no-unusual', words.noUnusual)
      .option('--time-limit <S>', words.timeLimit, duration)
      .option('--out <FILE>', words.out)
      // PowerShell drops a bare --, so the command's own options must get through without one.
      .passThroughOptions()
      .action(async (invoked: string[], options: Options) => {
        // To load execa opens standard input, which makes it non-blocking for all who share it.
        const { stress } = await import('./stress');
        await stress(engine, invoked, options);
      })
  );
}

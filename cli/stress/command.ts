// statewave stress
import { Command, type ParseOptionsResult } from 'commander';
import type { Engine } from '../../lib/engine';
import { command } from '../../lib/words/en/command';
import { duration, puzzleOption, seedOption, wholeNumber } from '../common/options';
import { languageOf } from './running/languages';
import type { Options } from './stress';

const words = command.stress;
const mostRuns = 1_000_000;
const mostCasesInRun = 100;

class StressCommand extends Command {
  /** A source file takes no options, so those that follow it are ours. */
  override parseOptions(argv: string[]): ParseOptionsResult {
    const parsed = super.parseOptions(argv);
    const [file = '', ...rest] = [...parsed.operands, ...parsed.unknown];
    const isOurs = this.options.some(({ long }) => long === rest[0]?.split('=')[0]);
    return languageOf(file) && isOurs ? super.parseOptions([...rest, file]) : parsed;
  }
}

export function stressCommand(engine: Engine): Command {
  return (
    new StressCommand('stress')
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

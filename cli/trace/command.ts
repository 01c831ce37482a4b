// statewave trace
import { Command } from 'commander';
import type { Engine } from '../../lib/engine';
import { command } from '../../lib/words/en/command';
import { puzzleOption } from '../common/options';
import type { Options } from './trace';

const words = command.trace;

export const traceCommand = (engine: Engine): Command =>
  new Command('trace')
    .description(words.about)
    .argument('<SOURCE>', words.source)
    .addOption(puzzleOption(engine, words.puzzle))
    .requiredOption('--input <FILE>', words.input)
    .option('--json', words.json)
    .action(async (source: string, options: Options) =>
      (await import('./trace')).trace(engine, source, options),
    );

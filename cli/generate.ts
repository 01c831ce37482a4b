// statewave generate
import { Command, Option } from 'commander';
import type { Engine, Judge } from '../lib/engine';
import {
  asInput,
  flavours,
  flavoursOf,
  makeCases,
  mostCasesOf,
  usualCases,
  usualSide,
  type Order,
} from '../lib/generate';
import { kindOf } from '../lib/engine/kinds';
import { megabyte, mostCases } from '../lib/engine/limits';
import { mostInputBytes } from '../lib/text/decode';
import { command } from '../lib/words/en/command';
import { finish } from '../lib/work';
import { Failure } from './common/failure';
import { duration, puzzleOption, seedOption, wholeNumber } from './common/options';
import { print } from './common/output';
import { clearProgress, showProgress } from './common/progress';
import { checkWritable, writeText } from './common/write-text';

const words = command.generate;
// A few seconds.
const heavyEffort = 60_000_000;

interface Options {
  puzzle: string;
  seed: number;
  cases?: number;
  kind: Order['flavour'];
  size?: number;
  seconds?: number;
  out?: string;
}

function orderOf(judge: Judge, options: Options): Order {
  const { puzzle, seed, kind: flavour, seconds } = options;
  const { cases = usualCases(judge, flavour), size: side = usualSide(judge, flavour) } = options;
  const { least, most } = judge.sides;
  if (side < least || side > most) throw new Failure(words.badSize(puzzle, least, most));
  if (cases > mostCasesOf(judge)) throw new Failure(words.tooMany(puzzle, mostCasesOf(judge)));
  if (!flavoursOf(judge).includes(flavour)) throw new Failure(words.alwaysAnswered(puzzle));
  if (cases * Math.min((side + 1) ** 2, 2 * judge.mostCells || Infinity) > mostInputBytes) {
    throw new Failure(words.tooLarge(mostInputBytes / megabyte));
  }
  if (flavour !== 'heavy' && seconds !== undefined) throw new Failure(words.onlyHeavy);
  const effort = flavour === 'heavy' && seconds === undefined ? heavyEffort : undefined;
  return { puzzle, seed, cases, flavour, side, seconds: seconds ?? Infinity, effort };
}

async function generate(engine: Engine, options: Options): Promise<void> {
  const { judge } = kindOf(engine, options.puzzle);
  const order = orderOf(judge, options);
  if (options.out !== undefined) await checkWritable(options.out);
  const made = finish(makeCases(engine, order), ({ done, best }) => {
    showProgress(words.progress(done, order.cases, best?.states));
  });
  clearProgress();
  if (!made) throw new Failure(words.none(order.flavour, order.side));
  const texts = made.map(({ text }) => text);
  const input = asInput(judge, texts);
  if (options.out === undefined) await print(input.trimEnd());
  else await writeText(options.out, input);
}

export function generateCommand(engine: Engine): Command {
  const mostSide = Math.max(...engine.puzzleKinds().map(({ judge }) => judge.sides.most));
  return new Command('generate')
    .description(words.about)
    .addOption(puzzleOption(engine, command.puzzleOption).makeOptionMandatory())
    .addOption(seedOption())
    .option('--cases <K>', words.cases, wholeNumber(1, mostCases))
    .addOption(new Option('--kind <KIND>', words.kind).choices(flavours).default('mixed'))
    .option('--size <N>', words.size, wholeNumber(1, mostSide))
    .option('--seconds <S>', words.seconds, duration)
    .option('--out <FILE>', words.out)
    .action((options: Options) => generate(engine, options));
}

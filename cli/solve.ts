// statewave solve
import { Command, Option } from 'commander';
import { CaseSearch } from '../lib/case-search';
import type { Engine } from '../lib/engine';
import type { InputSummary } from '../lib/judge-input';
import { printed } from '../lib/printed';
import { stepsOf } from '../lib/engine/route';
import { memoryBudget, methods } from '../lib/engine/limits';
import { command } from '../lib/words/en/command';
import { describeFault, exitStatus, Failure } from './common/failure';
import { puzzleOption, wholeNumber } from './common/options';
import { print } from './common/output';
import { readText } from './common/read-text';
import { gridOptions } from './grid';
import { read, type ReadingOptions } from './reading';
import { languageOf } from './stress/running/languages';

const words = command.solve;

interface Options extends ReadingOptions {
  memory: number;
  method: (typeof methods)[number];
  json?: boolean;
}

// The judge's output for these is nothing, so they are worth a word but are no failure.
const harmless = ['only-terminator', 'no-cells'];

function failOnFault(
  name: string,
  { fault, puzzle, fitsGrid }: InputSummary,
  options: Options,
): void {
  if (!fault) return;
  const lines = [describeFault(name, fault)];
  if (harmless.includes(fault.cause.code)) {
    console.error(...lines);
    return;
  }
  if (languageOf(name)) lines.push(words.isSource);
  else if (fault.cause.code === 'unknown-problem') lines.push(words.unknown);
  else if (fault.position && !options.puzzle) lines.push(words.assumed(puzzle));
  if (fitsGrid) lines.push(words.fitsGrid);
  throw new Failure(lines.join('\n'));
}

async function solve(engine: Engine, file: string | undefined, options: Options): Promise<void> {
  const { name, text } = await readText(file);
  engine.setMemoryBudget(options.memory);
  const input = read(engine, name, text, options);
  const { puzzle, cases } = input.summary;
  const { method } = options;
  if (method === 'dfs') console.error(words.notShortest);

  for (const index of cases.keys()) {
    const own = input.puzzle(index);
    const offered = engine.methodsOf(own);
    if (!offered.includes(method))
      throw new Failure(`${name}: ${words.notOffered(method, offered)}`);
    const search = new CaseSearch(engine, own, { method });
    const layers = Array.from(search.run().sizes);
    const { output, moves, states = 0 } = search.answer(index + 1) ?? {};
    // It replays the whole route, and only the JSON has it.
    const cost = options.json && moves !== undefined ? own.costOf(moves) : null;
    search.delete();
    if (output === undefined) {
      const reached = words.outOfMemory(index + 1, options.memory, states, layers.length);
      throw new Failure(`${name}: ${reached}`, exitStatus.outOfMemory);
    }
    const steps = moves === undefined ? null : stepsOf(moves);
    const record = {
      case: index + 1,
      puzzle,
      steps,
      moves: moves ?? null,
      states,
      layers,
      output,
      cost,
    };
    if (options.json) await print(JSON.stringify(record));
    else if (printed({ output, moves })) await print(output);
    else console.error(`${name}: ${words.unworded(index + 1)}`);
  }
  failOnFault(name, input.summary, options);
}

export function solveCommand(engine: Engine): Command {
  const { leastMb, defaultMb, mostMb } = memoryBudget;
  const solving = new Command('solve')
    .description(words.about)
    .argument('[FILE]', words.file)
    .addOption(puzzleOption(engine, words.puzzle))
    .option('--memory <MB>', words.memory, wholeNumber(leastMb, mostMb), defaultMb)
    .addOption(new Option('--method <NAME>', words.method).choices(methods).default('bfs'))
    .option('--json', words.json)
    .action((file: string | undefined, options: Options) => solve(engine, file, options));
  for (const option of gridOptions()) solving.addOption(option);
  return solving;
}

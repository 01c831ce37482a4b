// statewave solve
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import type { Engine } from '../lib/engine';
import type { InputSummary, JudgeInput } from '../lib/judge-input';
import { printed } from '../lib/printed';
import { stepsOf } from '../lib/engine/route';
import { memoryBudget, methods } from '../lib/engine/limits';
import { compileEngine } from '../lib/engine/node';
import { command } from '../lib/words/en/command';
import { describeFault, exitStatus, Failure } from './common/failure';
import { puzzleOption, wholeNumber } from './common/options';
import { print } from './common/output';
import { readText } from './common/read-text';
import { gridOptions } from './grid';
import { read, type ReadingOptions } from './reading';
import { solutionsOf } from './solutions';
import { deskFor, type SolvingOptions } from './solve-desk';
import { languageOf } from './stress/running/languages';

const words = command.solve;

const mostCores = 1024;

interface Options extends ReadingOptions, SolvingOptions {
  cores?: number;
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

/** The first case that the method does not apply to. */
function firstRefused(engine: Engine, input: JudgeInput, { method }: Options) {
  if (method === 'bfs') return undefined;
  for (const index of input.summary.cases.keys()) {
    const puzzle = input.puzzle(index);
    const offered = engine.methodsOf(puzzle);
    puzzle.delete();
    if (!offered.includes(method)) return { index, why: words.notOffered(method, offered) };
  }
  return undefined;
}

async function solve(engine: Engine, file: string | undefined, options: Options): Promise<void> {
  const { name, text } = await readText(file);
  engine.setMemoryBudget(options.memory);
  const { input, reading } = read(engine, name, text, options);
  const { puzzle, cases } = input.summary;
  if (options.method === 'dfs') console.error(words.notShortest);

  const refused = firstRefused(engine, input, options);
  const solutions = solutionsOf(
    refused?.index ?? cases.length,
    deskFor(engine, input, options),
    options.cores ?? availableParallelism(),
    { module: await compileEngine(), reading, options },
  );
  for await (const [index, solution] of solutions) {
    const { output, moves, states, layerCount, layers, cost = null } = solution;
    if (output === undefined) {
      const reached = words.outOfMemory(index + 1, options.memory, states, layerCount);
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
  if (refused) throw new Failure(`${name}: ${refused.why}`);
  failOnFault(name, input.summary, options);
}

export function solveCommand(engine: Engine): Command {
  const { leastMb, defaultMb, mostMb } = memoryBudget;
  const solving = new Command('solve')
    .description(words.about)
    .argument('[FILE]', words.file)
    .addOption(puzzleOption(engine, words.puzzle))
    .option('--memory <MB>', words.memory, wholeNumber(leastMb, mostMb), defaultMb)
    .option('--cores <N>', words.cores, wholeNumber(1, mostCores))
    .addOption(new Option('--method <NAME>', words.method).choices(methods).default('bfs'))
    .option('--json', words.json)
    .action((file: string | undefined, options: Options) => solve(engine, file, options));
  for (const option of gridOptions()) solving.addOption(option);
  return solving;
}

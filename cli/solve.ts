// statewave solve
import { Command } from 'commander';
import { CaseSearch } from '../lib/case-search';
import type { Engine } from '../lib/engine';
import { JudgeInput } from '../lib/judge-input';
import { memoryBudget } from '../lib/engine/limits';
import { command } from '../lib/words/en/command';
import { describeFault, exitStatus, Failure } from './common/failure';
import { puzzleOption, wholeNumber } from './common/options';
import { print } from './common/output';
import { readText } from './common/read-text';

const words = command.solve;

interface Options {
  puzzle?: string;
  memory: number;
  json?: boolean;
}

async function solve(engine: Engine, file: string | undefined, options: Options): Promise<void> {
  const { name, text } = await readText(file);
  engine.setMemoryBudget(options.memory);
  const input = new JudgeInput(engine, text, options.puzzle);
  const { puzzle, rivals, cases, fault, passedOver } = input.summary;
  if (rivals.length > 0) console.error(words.rivals(puzzle, rivals));
  for (const note of passedOver) console.error(describeFault(name, note));

  for (const index of cases.keys()) {
    const search = new CaseSearch(engine, input.puzzle(index));
    const layers = Array.from(search.run().sizes);
    const { output, moves, states = 0 } = search.answer(index + 1) ?? {};
    search.delete();
    if (output === undefined) {
      const reached = words.outOfMemory(index + 1, options.memory, states, layers.length);
      throw new Failure(`${name}: ${reached}`, exitStatus.outOfMemory);
    }
    const steps = moves?.length ?? null;
    const record = { case: index + 1, puzzle, steps, moves: moves ?? null, states, layers, output };
    await print(options.json ? JSON.stringify(record) : output);
  }

  // The judge's output for no cases is nothing, so this is worth a word but is no failure.
  if (fault?.cause.code === 'only-terminator') {
    console.error(describeFault(name, fault));
  } else if (fault) {
    const assumed = fault.position && !options.puzzle ? [words.assumed(puzzle)] : [];
    throw new Failure([describeFault(name, fault), ...assumed].join('\n'));
  }
}

export function solveCommand(engine: Engine): Command {
  const { leastMb, defaultMb, mostMb } = memoryBudget;
  return new Command('solve')
    .description(words.about)
    .argument('[FILE]', words.file)
    .addOption(puzzleOption(engine, words.puzzle))
    .option('--memory <MB>', words.memory, wholeNumber(leastMb, mostMb), defaultMb)
    .option('--json', words.json)
    .action((file: string | undefined, options: Options) => solve(engine, file, options));
}

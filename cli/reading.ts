// Reads a file for solve, and says on standard error whatever had to be assumed.
import { answerTo, withInput } from '../lib/borrow';
import type { Engine } from '../lib/engine';
import { anyGrid, type ReadOptions } from '../lib/engine/grid';
import { JudgeInput } from '../lib/judge-input';
import { printed } from '../lib/printed';
import { command } from '../lib/words/en/command';
import { describeFault, Failure } from './common/failure';
import {
  dependsOnMarks,
  describeGuess,
  refuseAbsentEnds,
  saysAnything,
  settingsOf,
  type GridOptions,
} from './grid';

const words = command.solve;

export interface ReadingOptions extends GridOptions {
  puzzle?: string;
}

/** What it takes to read the same input again. */
export type Reading = [text: string, puzzle: string, options?: ReadOptions];

function outputOf(engine: Engine, input: JudgeInput): string {
  const outputs = input.summary.cases.map((_, index) => {
    const answer = answerTo(engine, input, index);
    return answer ? printed(answer) : '';
  });
  return outputs.join('');
}

/** A script must not get one problem's output for another's input, so a real choice is the user's. */
function settleRivals(engine: Engine, name: string, text: string, input: JudgeInput): void {
  const { puzzle, kind, rivals } = input.summary;
  if (rivals.length === 0) return;
  if (!kind.judge.hasPrecedence) {
    const own = outputOf(engine, input);
    const differs = (id: string): boolean =>
      withInput(engine, text, id, (rival) => outputOf(engine, rival) !== own);
    if (rivals.some(differs)) throw new Failure(`${name}: ${words.ambiguous([puzzle, ...rivals])}`);
  }
  console.error(words.rivals(puzzle, rivals));
}

function readingOf(engine: Engine, text: string, options: ReadingOptions): Reading {
  if (!saysAnything(options)) return [text, options.puzzle ?? ''];
  if ((options.puzzle ?? anyGrid) !== anyGrid) throw new Failure(command.grid.onlyGrid);
  const casting = dependsOnMarks(options)
    ? withInput(engine, text, anyGrid, ({ summary }) => summary.casting)
    : undefined;
  return [text, anyGrid, { grid: settingsOf(options, casting) }];
}

export function read(
  engine: Engine,
  name: string,
  text: string,
  options: ReadingOptions,
): { input: JudgeInput; reading: Reading } {
  const reading = readingOf(engine, text, options);
  const input = new JudgeInput(engine, ...reading);
  refuseAbsentEnds(options, input.summary.casting);
  settleRivals(engine, name, text, input);
  const { casting, passedOver, breach } = input.summary;
  const guess = casting && describeGuess(casting, options);
  if (guess) console.error(guess);
  if (casting?.hasUnused) console.error(`${name}: ${command.grid.unused}`);
  for (const note of passedOver) console.error(describeFault(name, note));
  if (breach) console.error(describeFault(name, breach));
  return { input, reading };
}

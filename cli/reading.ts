// Reads a file for solve, and says on standard error whatever had to be assumed.
import { CaseSearch } from '../lib/case-search';
import type { Engine } from '../lib/engine';
import { anyGrid, type ReadOptions } from '../lib/engine/grid';
import { JudgeInput } from '../lib/judge-input';
import { printed } from '../lib/printed';
import { command } from '../lib/words/en/command';
import { describeFault, Failure } from './common/failure';
import { describeGuess, saysAnything, settingsOf, type GridOptions } from './grid';

const words = command.solve;

export interface ReadingOptions extends GridOptions {
  puzzle?: string;
}

/** What it takes to read the same input again. */
export type Reading = [text: string, puzzle: string, options?: ReadOptions];

function outputAs(engine: Engine, text: string, id: string): string {
  const input = new JudgeInput(engine, text, id);
  const outputs = input.summary.cases.map((_, index) => {
    const search = new CaseSearch(engine, input.puzzle(index));
    search.run();
    const answer = search.answer(index + 1);
    search.delete();
    return answer ? printed(answer) : '';
  });
  input.delete();
  return outputs.join('');
}

/** A script must not get one problem's output for another's input, so a real choice is the user's. */
function settleRivals(engine: Engine, name: string, text: string, { summary }: JudgeInput): void {
  const { puzzle, kind, rivals } = summary;
  if (rivals.length === 0) return;
  if (!kind.judge.hasPrecedence) {
    const ids = [puzzle, ...rivals];
    const outputs = new Set(ids.map((id) => outputAs(engine, text, id)));
    if (outputs.size > 1) throw new Failure(`${name}: ${words.ambiguous(ids)}`);
  }
  console.error(words.rivals(puzzle, rivals));
}

export function read(
  engine: Engine,
  name: string,
  text: string,
  options: ReadingOptions,
): { input: JudgeInput; reading: Reading } {
  const isSet = saysAnything(options);
  const { puzzle = isSet ? anyGrid : '' } = options;
  if (isSet && puzzle !== anyGrid) throw new Failure(command.grid.onlyGrid);
  let reading: Reading = [text, puzzle];
  let input = new JudgeInput(engine, ...reading);
  if (isSet) {
    reading = [text, puzzle, { grid: settingsOf(options, input.summary.casting) }];
    input.delete();
    input = new JudgeInput(engine, ...reading);
  }
  settleRivals(engine, name, text, input);
  const { casting, passedOver, breach } = input.summary;
  const guess = casting && describeGuess(casting, options);
  if (guess) console.error(guess);
  if (casting?.hasUnused) console.error(`${name}: ${command.grid.unused}`);
  for (const note of passedOver) console.error(describeFault(name, note));
  if (breach) console.error(describeFault(name, breach));
  return { input, reading };
}

// The smallest failing input has too few moves to tell a row from a column. A larger case does.
import type { Engine, PuzzleKind } from '../engine';
import { asInput, makeCase } from '../generate';
import { JudgeInput } from '../judge-input';
import { finish } from '../work';
import { followByRules } from './follow';
import type { Matching } from './matching';
import type { Trace } from './reader';
import { rulesOf } from './rules';

const sides = [9, 9, 8, 8, 7, 7, 10, 10];
const leastPushes = 12;

/** The caller deletes the matching's rules. */
export async function rehearse(
  engine: Engine,
  { judge }: PuzzleKind,
  source: string,
  record: (input: string) => Promise<{ trace: Trace }>,
): Promise<{ matching: Matching | undefined }> {
  for (const [number, side] of sides.entries()) {
    const recipe = {
      seed: 1,
      number,
      side: side + judge.sides.least,
      mostStates: 1500,
      effort: 300_000,
    };
    const made = finish(
      makeCase(engine, judge.id, { ...recipe, flavour: number === 0 ? 'long' : 'mixed' }),
    );
    if (!made) continue;
    const text = asInput(judge, [made.text]);
    const { trace } = await record(text);
    const input = new JudgeInput(engine, text, judge.id);
    const rules = rulesOf(engine, input, 0);
    input.delete();
    const matching = followByRules(trace, source, rules, {})?.matching;
    if (matching && matching.traced.size >= leastPushes) return { matching };
    rules.delete();
  }
  return { matching: undefined };
}

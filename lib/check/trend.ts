// What a program's wrong answers have in common, where there are enough of them to tell.
import { claimOf } from './claim';
import type { Verdict } from './verdict';

/** "scant" says that there are not enough. */
export type Trend = 'oneTooHigh' | 'oneTooLow' | 'offset' | 'loses' | 'gains' | 'scant';

// Two answers seldom miss by the same amount by chance, but half of all pairs miss on the same side.
const leastForOffset = 2;
const leastForSide = 3;

/** By how much the count of steps is too high. Nothing, unless both answers are counts. */
function excessOf({ grade, cause, expected }: Verdict): number | undefined {
  if (cause?.code === 'too-many' || cause?.code === 'too-few') {
    return Number(cause.values[0]) - Number(cause.values[1]);
  }
  if (grade !== 'right' && grade !== 'form') return undefined;
  // A route under the count is left out.
  return typeof claimOf(expected.replace(/\n\D+$/, '')) === 'number' ? 0 : undefined;
}

/** The excess that all the counts share, if they are enough and most of what is wrong. */
function sharedExcess(verdicts: Verdict[], wrong: number): number | undefined {
  const excesses = verdicts.flatMap((verdict) => excessOf(verdict) ?? []);
  const isEnough = excesses.length >= leastForOffset && excesses.length > wrong / 2;
  return isEnough && new Set(excesses).size === 1 ? excesses[0] : undefined;
}

export function trendOf(verdicts: Verdict[]): Trend | undefined {
  const wrong = verdicts.filter(({ grade }) => grade === 'wrong');
  const excess = sharedExcess(verdicts, wrong.length);
  if (excess === 1) return 'oneTooHigh';
  if (excess === -1) return 'oneTooLow';
  if (excess) return 'offset';
  if (wrong.length < leastForSide) return 'scant';

  // Answers that are never more than one out are as likely miscounted as badly searched.
  if (wrong.every((verdict) => Math.abs(excessOf(verdict) ?? 0) === 1)) return undefined;
  const allAmong = (...codes: string[]): boolean =>
    wrong.every(({ cause }) => codes.includes(cause?.code ?? ''));
  if (allAmong('too-many', 'way-missed')) return 'loses';
  return allAmong('too-few', 'way-invented') ? 'gains' : undefined;
}

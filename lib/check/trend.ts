// What a program's wrong answers have in common, where there are enough of them to tell.
import type { Judge } from '../engine';
import { claimOf } from './claim';
import { routeShape } from './finding';
import type { Verdict } from './verdict';

/** "scant" says that there are not enough. */
export type Trend =
  'oneTooHigh' | 'oneTooLow' | 'offset' | 'pastByte' | 'pastShort' | 'loses' | 'gains' | 'scant';

// Two answers seldom miss by the same amount by chance, but half of all pairs miss on the same side.
const leastForOffset = 2;
const leastForSide = 3;

/** By how much the count of steps is too high. Nothing, unless both answers are counts. */
function excessOf(
  { grade, cause, given = '', expected }: Verdict,
  judge: Judge,
): number | undefined {
  if (cause?.code === 'too-many' || cause?.code === 'too-few') {
    // A route that has been replayed is as long as it says.
    const isSpelled = routeShape(judge)?.test(given.slice(given.lastIndexOf('\n') + 1)) ?? false;
    if (isSpelled || /\d\D+\d\W*\n|^\d+\n\S/.test(given)) return 0;
    return Number(cause.values[0]) - Number(cause.values[1]);
  }
  if (grade !== 'right' && grade !== 'form') return undefined;
  // A route under the count is left out.
  const counted = expected.replace(/\n\D+$/, '');
  return typeof claimOf(counted, { counted }) === 'number' ? 0 : undefined;
}

/** The excess that all the counts share, if they are enough and it explains what is wrong. */
function sharedExcess(verdicts: Verdict[], wrong: Verdict[], judge: Judge): number | undefined {
  // Only against a limit on steps can a miscount turn into no way.
  if (
    !judge.stepLimit &&
    wrong.some(({ cause }) => /^way-(missed|unprinted)/.test(cause?.code ?? ''))
  )
    return undefined;
  const excesses = verdicts.flatMap((verdict) => excessOf(verdict, judge) ?? []);
  const isEnough = excesses.length >= leastForOffset && excesses.length > wrong.length / 2;
  return isEnough && new Set(excesses).size === 1 ? excesses[0] : undefined;
}

const lastNumberIn = (output = ''): number => Number(output.match(/-?\d+/g)?.at(-1));

/** Whether most wrong counts are what is left of the right ones in that many bits, and no right one needs more. */
function wrapsAt(bits: number, verdicts: Verdict[], wrong: Verdict[]): boolean {
  const wrapped = wrong.filter(({ given, expected }) => {
    const [steps, claimed] = [lastNumberIn(expected), lastNumberIn(given)];
    const [unsigned, signed] = [steps % 2 ** bits, (steps << (32 - bits)) >> (32 - bits)];
    return steps > 0 && claimed !== steps && (claimed === unsigned || claimed === signed);
  });
  const fits = ({ grade, expected }: Verdict): boolean =>
    grade !== 'right' || !(lastNumberIn(expected) >= 2 ** bits);
  return wrapped.length > wrong.length / 2 && verdicts.every(fits);
}

export function trendOf(verdicts: Verdict[], judge: Judge): Trend | undefined {
  const wrong = verdicts.filter(({ grade }) => grade === 'wrong');
  if (wrapsAt(16, verdicts, wrong)) return 'pastShort';
  if (wrapsAt(8, verdicts, wrong)) return 'pastByte';
  const excess = sharedExcess(verdicts, wrong, judge);
  if (excess === 1) return 'oneTooHigh';
  if (excess === -1) return 'oneTooLow';
  if (excess) return 'offset';
  if (wrong.length < leastForSide) return 'scant';

  // Answers that are never more than one out are as likely miscounted as badly searched.
  if (wrong.every((verdict) => Math.abs(excessOf(verdict, judge) ?? 0) === 1)) return undefined;
  const allAmong = (...codes: string[]): boolean =>
    wrong.every(({ cause }) => codes.includes(cause?.code ?? ''));
  if (allAmong('too-many', 'way-missed', 'way-unprinted')) return 'loses';
  return allAmong('too-few', 'way-invented') ? 'gains' : undefined;
}

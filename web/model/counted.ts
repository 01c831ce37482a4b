// An answer in the judge's own unit, where that is not steps.
import type { Words } from '../../catalogue';
import type { Answer } from '../../lib/case-search';

export function countedOf(
  { problems }: Words,
  problem: string | undefined,
  { moves, output }: Answer,
): { amount: string; reason: string } | undefined {
  const counting = problems[problem ?? '']?.counting;
  const [number] = /^\d+/.exec(output ?? '') ?? [];
  if (!counting || moves === undefined || number === undefined) return undefined;
  return { amount: counting.amount(number), reason: counting.reason };
}

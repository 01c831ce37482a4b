// The catalogue: every sentence that the page or the command says.
import type { GivenMistake, Message, Refusal } from '../lib/engine';
import { lookUp } from '../lib/words/lookup';
import type { en } from './en';

export type Words = typeof en;

/** The same catalogue, unless the problem has sentences of its own. */
export function wordsFor(words: Words, problem: string | undefined): Words {
  const refusals = words.problems[problem ?? '']?.refusals;
  return refusals ? { ...words, refusals: { ...words.refusals, ...refusals } } : words;
}

/** A message from C++, worded by one table of the catalogue. */
export function word(
  table: Record<string, (...values: string[]) => string>,
  { code, values }: Message,
): string {
  return lookUp(table, code)(...values);
}

export function wordFault({ faults }: Pick<Words, 'faults'>, cause: Message): string {
  return word(faults, cause);
}

export function wordRefusal({ refusals }: Words, { code, detail }: Refusal): string {
  return word(refusals, { code, values: [String(detail)] });
}

export function wordMistake(
  words: Pick<Words, 'mistakes' | 'slips' | 'omitted'>,
  { kind, slip = '', omissions = [], modulus = 1 }: GivenMistake,
): string {
  const { mistakes } = words;
  if (kind === 'slip') return lookUp(words.slips, slip);
  if (kind === 'trusted-hash') return mistakes.trustedHash(modulus);
  if (kind !== 'short-key') return mistakes[kind];
  return mistakes.shortKey(
    omissions.map(({ field, kept }) => {
      const name = lookUp(words.omitted, field);
      return kept > 0 ? mistakes.allBut(kept, name) : name;
    }),
  );
}

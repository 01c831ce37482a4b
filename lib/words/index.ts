// The catalogue: every sentence that the page or the command says.
import type { Message, Refusal } from '../engine';
import type { en } from './en';
import { lookUp } from './lookup';

export type Words = typeof en;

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

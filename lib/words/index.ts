// The catalogue: every sentence that the page or the command says.
import type { Message } from '../engine';
import type { en } from './en';
import { lookUp } from './lookup';

export type Words = typeof en;

export function wordFault({ faults }: Pick<Words, 'faults'>, { code, values }: Message): string {
  return lookUp<(...values: string[]) => string>(faults, code)(...values);
}

// The ways in which the command ends other than well.
import { getSystemErrorMap } from 'node:util';
import stringWidth from 'string-width';
import type { InputFault } from '../../lib/judge-input';
import { wordFault } from '../../catalogue';
import { en } from '../../catalogue/en';

export const exitStatus = { failureFound: 1, badInput: 2, outOfMemory: 3, ownFault: 70 } as const;

/** Ends the command with this message on standard error. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number = exitStatus.badInput,
  ) {
    super(message);
  }
}

/** Keeps other people's text from steering the terminal. */
export const printable = (text: string): string =>
  text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');

/** `NAME:LINE:COLUMN: cause`, then the line itself with a caret. */
export function describeFault(name: string, { cause, position }: InputFault): string {
  const words = wordFault(en, cause);
  if (!position) return `${name}: ${words}`;
  const before = printable(position.before);
  return [
    `${name}:${String(position.line)}:${String(position.column)}: ${words}`,
    before + printable(position.after),
    `${' '.repeat(stringWidth(before))}^`,
  ].join('\n');
}

/** The system's own short words for an error, such as "no such file or directory". */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

// Says what is wrong with a command before it is run. On Windows, one that is missing would
// otherwise look like a program that ends with status 1.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import which from 'which';
import { command } from '../../../lib/words/en/command';
import { Failure, printable } from '../../common/failure';

const words = command.stress;

export const isCommand = (file: string): boolean => which.sync(file, { nothrow: true }) !== null;

export function checkCommand(file: string): void {
  if (isCommand(file)) return;
  const name = printable(file);
  const lines = [words.notFound(name)];
  if (file === basename(file) && isCommand(`./${file}`)) lines.push(words.inThisFolder(name));
  else if (existsSync(file)) throw new Failure(words.notExecutable(name));
  else if (/\s/.test(file)) lines.push(words.noShell);
  throw new Failure(lines.join('\n'));
}

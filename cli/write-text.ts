import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { command } from '../lib/words/en/command';
import { Failure, printable, reasonOf } from './failure';

const refuse = (file: string) => (error: unknown) => {
  throw new Failure(`${printable(file)}: ${command.cannotWrite(reasonOf(error))}`);
};

/** Catches a mistyped folder before the work is done instead of after it. */
export const checkFolderOf = (file: string): Promise<void> =>
  access(dirname(file), constants.F_OK).catch(refuse(file));

export const writeText = (file: string, text: string): Promise<void> =>
  writeFile(file, text).catch(refuse(file));

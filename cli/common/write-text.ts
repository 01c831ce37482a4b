import { open, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { command } from '../../lib/words/en/command';
import { Failure, printable, reasonOf } from './failure';

const refuseWriting = (file: string) => (error: unknown) => {
  throw new Failure(`${printable(file)}: ${command.cannotWrite(reasonOf(error))}`);
};

/** Refuses a file before the work is done instead of after it, and leaves it as it was. */
export async function checkWritable(file: string): Promise<void> {
  const before = await stat(file).catch(() => undefined);
  // To open and close a pipe would end its reader.
  if (before?.isFIFO()) return;
  await (await open(file, 'a').catch(refuseWriting(file))).close();
  if (!before) await rm(await realpath(file));
}

export const writeText = (file: string, text: string): Promise<void> =>
  writeFile(file, text).catch(refuseWriting(file));

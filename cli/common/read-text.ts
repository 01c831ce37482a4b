import { createReadStream } from 'node:fs';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { decode, mostInputBytes, tooLarge } from '../../lib/text/decode';
import { command } from '../../lib/words/en/command';
import { describeFault, Failure, printable, reasonOf } from './failure';

export interface NamedText {
  name: string;
  text: string;
}

/** The text of a file or, without one, of standard input. */
export async function readText(file: string | undefined): Promise<NamedText> {
  const path = file === '-' ? undefined : file;
  const name = printable(path ?? '<stdin>');
  if (path === undefined && process.stdin.isTTY) console.error(command.solve.waiting);
  const stream = path === undefined ? process.stdin : createReadStream(path);
  const text = await getStreamAsBuffer(stream, { maxBuffer: mostInputBytes }).then(
    decode,
    (error: unknown) => {
      if (error instanceof MaxBufferError) return tooLarge;
      throw new Failure(`${name}: ${command.cannotRead(reasonOf(error))}`);
    },
  );
  if (typeof text !== 'string') throw new Failure(describeFault(name, { cause: text }));
  return { name, text };
}

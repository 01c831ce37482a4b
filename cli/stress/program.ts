// The user's program. Its input is a file, as at a judge: /dev/stdin cannot open the sockets that
// Node has for pipes, and a file's position shows whether the program read any of it.
import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run, type Invocation, type Run } from './run';

export const temporaryFolder = (): Promise<string> => mkdtemp(join(tmpdir(), 'statewave-'));

export class Program {
  runs = 0;
  /** Whether no run has read from its input, or printed other than the first did. */
  ignoresInput = true;
  hasPrinted = false;
  #firstOutput: string | undefined;

  constructor(readonly invocation: Invocation) {}

  async run(input: string): Promise<Run> {
    const folder = await temporaryFolder();
    try {
      const path = join(folder, 'input.txt');
      await writeFile(path, input);
      return await this.#runOn(path, input.length);
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  async #runOn(path: string, length: number): Promise<Run> {
    const file = await open(path);
    try {
      const result = await run(this.invocation, file.fd);
      this.runs++;
      this.hasPrinted ||= result.output.trim() !== '';
      // Reading through /dev/stdin leaves the position alone, but shows in the output.
      this.#firstOutput ??= result.output;
      this.ignoresInput &&=
        result.output === this.#firstOutput && (await file.readFile()).length === length;
      return result;
    } finally {
      await file.close();
    }
  }
}

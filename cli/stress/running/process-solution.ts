// A solution that runs as a process. Its input is a file, as at a judge: /dev/stdin cannot open the
// sockets that Node has for pipes, and a file's position shows whether the program read any of it.
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { writeText } from '../../common/write-text';
import type { Run, Solution } from '../../../lib/trial/program';
import type { Launched } from './launch';
import { killFamily } from './process-tree';
import { run, type Command } from './run';
import { sanitiserReport } from './sanitisers';

// Unoptimised and checked, a program is many times slower.
const sanitisedSlowness = 20;

export class ProcessSolution implements Solution {
  constructor(
    private readonly launched: Launched,
    private readonly folder: string,
    readonly seconds: number,
    readonly signal: AbortSignal,
  ) {}

  run(input: string, onErrors?: (text: string) => unknown): Promise<Run> {
    return this.#run(this.launched, input, this.seconds, onErrors);
  }

  sanitise(input: string): Promise<string[]> {
    return sanitiserReport(this.launched, (command) =>
      this.#run(command, input, this.seconds * sanitisedSlowness),
    );
  }

  /** Ends whatever its runs have left behind. */
  end(): Promise<void> {
    return killFamily();
  }

  async #run(
    command: Command,
    input: string,
    seconds: number,
    onErrors?: (text: string) => unknown,
  ): Promise<Run> {
    const path = join(this.folder, 'input.txt');
    await writeText(path, input);
    const file = await open(path);
    try {
      const result = await run(command, { stdin: file.fd, seconds, signal: this.signal, onErrors });
      return { ...result, hasRead: (await file.readFile()).length < input.length };
    } finally {
      await file.close();
    }
  }
}

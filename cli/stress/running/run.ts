// One run of the user's program, within limits of time and output. It leaves no process behind.
import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { megabyte } from '../../../lib/engine/limits';
import { command } from '../../../lib/words/en/command';
import { Failure, printable, reasonOf } from '../../common/failure';
import { mostOutputMb, type Run } from '../../../lib/trial/program';
import { familyMark, hasGroups, killFamily, killGroup, killTree } from './process-tree';

export interface Command {
  file: string;
  args: string[];
  env?: Record<string, string>;
}

interface Limits {
  /** An open file. */
  stdin: number;
  seconds: number;
  signal: AbortSignal;
  /** Takes all of its standard error, piece by piece. */
  onErrors?: ((text: string) => unknown) | undefined;
}

// Enough for a sanitiser's report of a stack that overflowed.
const keptErrorBytes = 100_000;
// A daemon that the program started may hold its pipes open for good.
const drainingMs = 2000;

/** Throws the signal's reason once the program has been ended for it. */
export async function run(
  { file, args, env }: Command,
  { stdin, seconds, signal, onErrors }: Limits,
): Promise<Omit<Run, 'hasRead'>> {
  signal.throwIfAborted();
  const child = execa(file, args, {
    // Execa takes any descriptor, but its types stop at 9.
    stdin: stdin as 9,
    env: { ...env, ...familyMark },
    detached: hasGroups,
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined) {
    throw new Failure(command.stress.cannotRun(printable(file), reasonOf((await child).cause)));
  }

  let stopped: { why: Run['ending']; killing: Promise<void> } | undefined;
  const stop = (why: Run['ending']): void => {
    const isRunning = child.exitCode === null && child.signalCode === null;
    stopped ??= { why, killing: isRunning ? killTree(pid) : Promise.resolve() };
  };
  const output: Buffer[] = [];
  let outputBytes = 0;
  let errors = Buffer.alloc(0);
  child.stdout.on('data', (chunk: Buffer) => {
    outputBytes += chunk.length;
    if (outputBytes > mostOutputMb * megabyte) stop('flood');
    else output.push(chunk);
  });
  const decoder = new TextDecoder();
  child.stderr.on('data', (chunk: Buffer) => {
    onErrors?.(decoder.decode(chunk, { stream: true }));
    errors = Buffer.concat([errors, chunk]).subarray(-keptErrorBytes);
  });

  const timeIsUp = (): void => stop('time-out');
  const timer = setTimeout(timeIsUp, 1000 * seconds);
  signal.addEventListener('abort', timeIsUp);
  await once(child, 'exit');
  clearTimeout(timer);
  signal.removeEventListener('abort', timeIsUp);
  await stopped?.killing;
  killGroup(pid);

  const pipes = [child.stdout, child.stderr];
  const drained = Promise.allSettled(pipes.map((pipe) => finished(pipe)));
  if (!(await Promise.race([drained, sleep(drainingMs, false, { ref: false })])))
    await killFamily();
  for (const pipe of pipes) pipe.destroy();
  const { exitCode: status, signal: killer, signalDescription: meaning = '' } = await child;
  signal.throwIfAborted();
  return {
    ending: stopped?.why ?? (status === 0 ? 'done' : 'crash'),
    status,
    killedBy: killer && { signal: killer, meaning },
    output: Buffer.concat(output).toString(),
    errors: errors.toString(),
  };
}

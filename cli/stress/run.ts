// One run of the user's program, within limits of time and output. It leaves no process behind.
import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { megabyte } from '../../lib/limits';
import { command } from '../../lib/words/en/command';
import { Failure, printable, reasonOf } from '../failure';
import { hasGroups, killGroup, killTree } from './process-tree';

export interface Invocation {
  file: string;
  args: string[];
  seconds: number;
  signal: AbortSignal;
}

export interface Run {
  ending: 'done' | 'crash' | 'time-out' | 'flood';
  status: number | undefined;
  killedBy: { signal: string; meaning: string } | undefined;
  output: string;
  /** The end of its standard error. */
  errors: string;
}

export const mostOutputMb = 8;
const keptErrorBytes = 2000;
// A daemon that the program started may hold its pipes open for good.
const drainingMs = 2000;

/** `stdin` is an open file. Throws the signal's reason once the program has been ended for it. */
export async function run(
  { file, args, seconds, signal }: Invocation,
  stdin: number,
): Promise<Run> {
  signal.throwIfAborted();
  const child = execa(file, args, {
    // Execa takes any descriptor, but its types stop at 9.
    stdin: stdin as 9,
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
  child.stderr.on('data', (chunk: Buffer) => {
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
  await Promise.race([drained, sleep(drainingMs, undefined, { ref: false })]);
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

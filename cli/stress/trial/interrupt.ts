// Turns Ctrl-C and its like into an AbortSignal, so that the user's program is ended before we are.
import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Work } from '../../../lib/work';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

class Interruption extends Error {}

/** Throws any other error on. */
export function unlessInterrupted(error: unknown): undefined {
  if (!(error instanceof Interruption)) throw error;
}

/** Nothing, where the task gave way to a signal. */
export async function interruptibly<Result>(
  task: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const controller = new AbortController();
  let caught: NodeJS.Signals | undefined;
  const interrupt = (name: NodeJS.Signals): void => {
    caught ??= name;
    controller.abort(new Interruption());
  };
  for (const name of signals) process.on(name, interrupt);
  try {
    return await task(controller.signal).catch(unlessInterrupted);
  } finally {
    for (const name of signals) process.off(name, interrupt);
    // As a shell reports a command that a signal ended.
    if (caught) process.exitCode = 128 + constants.signals[caught];
  }
}

/** Node hears a signal only between turns of its event loop, so each slice gets a turn. */
export async function finishUnless<Result>(
  signal: AbortSignal,
  work: Work<Result, unknown>,
): Promise<Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    await setImmediate();
    signal.throwIfAborted();
  }
}

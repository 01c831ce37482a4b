// Ctrl-C, and the other signals that ask the command to end.
import { constants } from 'node:os';
import { Interruption, unlessInterrupted } from '../../../lib/trial/interrupt';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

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

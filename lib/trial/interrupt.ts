// A hunt that the user will not wait for.
import type { Work } from '../work';

/** The reason of a signal that the user has aborted. */
export class Interruption extends Error {}

export function unlessInterrupted(error: unknown): undefined {
  if (!(error instanceof Interruption)) throw error;
}

const sliceMs = 30;

/** An abort is heard only between turns of the event loop, so long work gives it one now and then. */
export async function finishUnless<Result>(
  signal: AbortSignal,
  work: Work<Result, unknown>,
): Promise<Result> {
  try {
    for (let due = performance.now() + sliceMs; ;) {
      const next = work.next();
      if (next.done) return next.value;
      if (performance.now() < due) continue;
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      due = performance.now() + sliceMs;
    }
  } finally {
    work.return(undefined as Result);
  }
}

// Answers from the worker as signals.
import { effect, signal, type ReadonlySignal } from '@preact/signals';

/** Asks the worker. Long work should stop once `isStale` says that nobody wants it any more. */
type Request<Result> = (isStale: () => boolean) => Promise<Result | undefined>;

/**
 * The result of the latest request that `plan` has made from the signals that it reads. It asks
 * only while someone is watching and only one thing at a time, and keeps the last result meanwhile.
 */
export function query<Result>(
  plan: () => Request<Result> | undefined,
): ReadonlySignal<Result | undefined> {
  let stop: (() => void) | undefined;
  let waiting: Request<Result> | undefined;
  let latest: Request<Result> | undefined;
  let busy = false;

  async function drain(): Promise<void> {
    busy = true;
    for (let request = waiting; request; request = waiting) {
      waiting = undefined;
      const asked = request;
      const answer = await asked(() => latest !== asked);
      if (latest) result.value = answer;
    }
    busy = false;
  }

  const result = signal<Result | undefined>(undefined, {
    watched() {
      stop = effect(() => {
        latest = waiting = plan();
        if (!latest) result.value = undefined;
        else if (!busy) void drain();
      });
    },
    unwatched() {
      stop?.();
      latest = waiting = undefined;
    },
  });
  return result;
}

/** Repeats a call that does a slice of some work, until it has a result or is not wanted. */
export async function untilDone<Result>(
  slice: () => Promise<Result | undefined>,
  isStale: () => boolean,
): Promise<Result | undefined> {
  let result: Result | undefined;
  while (result === undefined && !isStale()) result = await slice();
  return result;
}

/** The same for one of the worker's jobs, which tell their progress. */
export async function runJob<Result, Progress>(
  slice: () => Promise<IteratorResult<Progress, Result>>,
  isStale: () => boolean,
  onProgress?: (progress: Progress) => void,
): Promise<{ result: Result } | undefined> {
  while (!isStale()) {
    const next = await slice();
    if (isStale()) break;
    if (next.done) return { result: next.value };
    onProgress?.(next.value);
  }
  return undefined;
}

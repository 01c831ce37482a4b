// Long work as a generator that yields now and then, so that a worker can run it in slices and a
// command can show progress. Ending it early, by return(), frees what it holds in the engine.
export type Work<Result, Progress = undefined> = Generator<Progress, Result, undefined>;

export function finish<Result, Progress>(
  work: Work<Result, Progress>,
  onProgress?: (progress: Progress) => void,
): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    onProgress?.(next.value);
  }
}

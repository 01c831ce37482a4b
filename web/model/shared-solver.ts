// A solver that the tools share, and that can be kept from them for a while.
import type { Solver } from '../worker/solver';

export interface SharedSolver {
  solver: Solver;
  /** Every call to `solver` waits until this work is done. */
  reserve(work: (own: Solver) => Promise<void>): Promise<void>;
}

export function share(own: Solver): SharedSolver {
  let reserved: Promise<void> | undefined;
  const whenFree =
    (call: (...args: unknown[]) => unknown) =>
    (...args: unknown[]): unknown =>
      reserved ? reserved.then(() => call(...args)) : call(...args);
  return {
    solver: new Proxy(own, {
      get: (_, method: keyof Solver | 'then') =>
        method === 'then' ? undefined : whenFree(own[method] as (...args: unknown[]) => unknown),
    }),
    reserve: (work) => (reserved = work(own).then(() => (reserved = undefined))),
  };
}

// What the view model knows of the worker.
import type { Service } from './service';

/** The service, each of whose calls has become asynchronous. */
export type Solver = {
  [Method in keyof Service]: (
    ...args: Parameters<Service[Method]>
  ) => Promise<ReturnType<Service[Method]>>;
};

export interface Hired {
  /** Takes one call at a time, which fails if it dies. */
  solver: Solver;
  stop: () => void;
}

export interface Connector {
  /**
   * Gives a solver and retires the one before it. A retired or dead solver's calls never settle, so
   * whatever was waiting on them simply ends, and no stale result can reach the page.
   */
  connect(onDeath: () => void): Promise<Solver>;
  readonly cores: number;
  /** A further solver, which lasts until it is stopped or the present one is retired or dies. */
  hire(): Hired;
}

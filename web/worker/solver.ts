// What the view model knows of the worker.
import type { Service } from './service';

/** The service, each of whose calls has become asynchronous. */
export type Solver = {
  [Method in keyof Service]: (
    ...args: Parameters<Service[Method]>
  ) => Promise<ReturnType<Service[Method]>>;
};

export interface Connector {
  /**
   * Gives a solver and retires the one before it. A retired or dead solver's calls never settle, so
   * whatever was waiting on them simply ends, and no stale result can reach the page.
   */
  connect(onDeath: () => void): Promise<Solver>;
}

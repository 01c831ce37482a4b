// One worker, seen from outside. It is started when it is wanted, and ended if it will not stop.
import type { Executable, Line, News, Reply, Request, Results } from './common/messages';

export type Role = Extract<Request, { kind: 'load' }>;

export interface Worker extends Line<Request, Reply> {
  end(): void;
}

export type Spawn = (role: Role, signal: AbortSignal) => Promise<Worker>;

interface Limits {
  seconds: number;
  signal: AbortSignal;
  /** Returns false to end the worker. */
  hear?: (news: News) => boolean;
}

// A slow phone has to compile 70 MB of WebAssembly.
const loadingSeconds = 180;

export class Tether {
  /** The program that the worker already has. */
  holds: Executable | undefined;
  #worker: Worker | undefined;
  #hear: ((reply: Reply) => void) | undefined;

  constructor(
    private readonly spawn: Spawn,
    private readonly role: Role,
  ) {}

  async start(signal: AbortSignal): Promise<void> {
    if (this.#worker) return;
    const worker = await this.spawn(this.role, signal);
    this.#worker = worker;
    worker.listen((reply) => {
      if (this.#worker === worker) this.#hear?.(reply);
    });
    const loaded = await this.ask(this.role, { seconds: loadingSeconds, signal });
    if (loaded === undefined) throw new Error('The compiler did not start.');
  }

  /** Nothing where the worker had to be ended. Throws the signal's reason, or the worker's own failure. */
  async ask<Asked extends Request>(
    request: Asked,
    { seconds, signal, hear }: Limits,
  ): Promise<Results[Asked['kind']] | undefined> {
    let giveUp = (): void => undefined;
    const timer = setTimeout(() => giveUp(), 1000 * seconds);
    const last = await new Promise<Exclude<Reply, News> | undefined>((resolve) => {
      giveUp = () => resolve(undefined);
      this.#hear = (reply) => {
        if ('result' in reply || 'failure' in reply) resolve(reply);
        else if (hear && !hear(reply)) giveUp();
      };
      signal.addEventListener('abort', giveUp);
      if (signal.aborted) giveUp();
      else this.#worker?.send(request);
    });
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
    this.#hear = undefined;
    if (!last || 'failure' in last) this.end();
    signal.throwIfAborted();
    if (last && 'failure' in last) throw new Error(last.failure);
    return last?.result as Results[Asked['kind']] | undefined;
  }

  end(): void {
    this.#worker?.end();
    this.#worker = this.holds = undefined;
  }
}

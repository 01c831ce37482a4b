// The page's side of the worker: starts it, notices its death, and replaces it.
import { wrap, type Remote } from 'comlink';
import { megabyte } from '../../lib/engine/limits';
import type { Connector, Hired, Solver } from './solver';
import type { Service } from './service';
import type { Greeting } from './worker';
// Inline, so that a fresh worker needs no network.
import EngineWorker from './worker?worker&inline';

// WebAssembly memory never shrinks, so a worker whose heap has grown past this is replaced.
const heapWorthKeeping = 24 * megabyte;
// An idle or searching worker answers well within this. Any other is stuck, and is replaced.
const replyMs = 50;
// The longest honest call reads 16 MB of text.
const silenceMs = 20_000;

// Two, since a regular expression is compiled at its second use.
const rehearsals = ['S.\n#T\n', '2 2\nS.\n#T\n'];

// A new one each time: a shared promise would keep everything that ever waited on it alive.
const never = (): Promise<never> => new Promise(() => undefined);

const solverOf = (call: (method: keyof Service, args: unknown[]) => Promise<unknown>): Solver =>
  new Proxy({} as Solver, {
    get: (_, method: keyof Service | 'then') =>
      method === 'then' ? undefined : (...args: unknown[]) => call(method, args),
  });

class RunningWorker {
  private readonly remote: Remote<Service>;
  /** Settles once the engine has been sent, or has failed to arrive. */
  private readonly greeted: Promise<void>;
  private started = false;
  grown = false;
  dead = false;
  onDeath: () => void = () => undefined;
  private readonly worker = new EngineWorker();
  private readonly waiting = new Map<symbol, (answer: unknown) => void>();
  private readonly channel = new MessageChannel();
  private readonly die = (): void => {
    this.dead = true;
    this.onDeath();
  };

  constructor(module: Promise<WebAssembly.Module>) {
    this.remote = wrap<Service>(this.channel.port1);
    this.worker.onerror = this.die;
    this.greeted = module.then((compiled) => {
      const greeting: Greeting = { module: compiled, port: this.channel.port2 };
      this.worker.postMessage(greeting, [greeting.port]);
    }, this.die);
  }

  async call(method: keyof Service, args: unknown[], isWanted: () => boolean): Promise<unknown> {
    await this.greeted;
    if (!isWanted()) return never();
    const watchdog = setTimeout(this.die, silenceMs);
    const send = this.remote[method] as (...args: unknown[]) => Promise<unknown>;
    const result = await this.answerTo(
      send(...args).catch((error: unknown) => {
        console.error(error);
        this.die();
      }),
    );
    clearTimeout(watchdog);
    this.started = true;
    return isWanted() ? result : never();
  }

  /**
   * Comlink keeps a call that is never answered for good, and with it whoever waits, such as a case
   * and its map. So they wait here, and are let go when the worker is stopped.
   */
  private answerTo(call: Promise<unknown>): Promise<unknown> {
    const ticket = Symbol();
    void call.then((answer) => {
      this.waiting.get(ticket)?.(answer);
      this.waiting.delete(ticket);
    });
    return new Promise((resolve) => this.waiting.set(ticket, resolve));
  }

  /** The first inputs cost several times a later one, for all the code that is compiled for them. */
  async rehearse(isIdle: () => boolean): Promise<void> {
    for (const text of rehearsals) {
      await this.call('read', [{ text, puzzle: '', memoryMb: 1 }], isIdle);
      await this.call('open', [0, true], isIdle);
    }
  }

  /** Also notes whether the heap has grown. */
  async replies(): Promise<boolean> {
    try {
      this.grown = (await this.remote.heapBytes()) > heapWorthKeeping;
      return true;
    } catch {
      return false;
    }
  }

  async isFitForReuse(): Promise<boolean> {
    if (this.grown || !this.started) return !this.grown;
    const late = new Promise<boolean>((resolve) => setTimeout(resolve, replyMs, false));
    return (await Promise.race([this.replies(), late])) && !this.grown;
  }

  stop(): void {
    this.onDeath = () => undefined;
    this.waiting.clear();
    this.worker.terminate();
    this.channel.port1.close();
  }
}

export class WorkerConnector implements Connector {
  private readonly helpers = new Set<RunningWorker>();
  private running: RunningWorker | undefined;
  /** Started at once, and again as soon as the running one is known to be on its last input. */
  private spare: RunningWorker | undefined;
  private current: symbol | undefined;

  constructor(private readonly compile: () => Promise<WebAssembly.Module>) {
    this.spare = new RunningWorker(this.compile());
  }

  get cores(): number {
    return navigator.hardwareConcurrency || 1;
  }

  async connect(onDeath: () => void): Promise<Solver> {
    const connection = Symbol();
    this.current = connection;
    this.dismiss(...this.helpers);
    const reusable = await this.running?.isFitForReuse();
    if (this.current !== connection) return never();
    if (!reusable) this.stop();
    if (this.spare?.dead) {
      this.spare.stop();
      this.spare = undefined;
    }
    const running = (this.running ??= this.spare ?? new RunningWorker(this.compile()));
    if (running === this.spare) this.spare = undefined;
    running.onDeath = () => {
      if (this.running !== running) return;
      this.stop();
      this.dismiss(...this.helpers);
      if (this.current === connection) {
        this.current = undefined;
        onDeath();
      }
    };
    return solverOf(async (method, args) => {
      const result = await running.call(method, args, () => this.current === connection);
      if (running.grown) this.prepareSpare();
      else void running.replies();
      return result;
    });
  }

  hire(): Hired {
    const helper = new RunningWorker(this.compile());
    const stop = (): void => this.dismiss(helper);
    this.helpers.add(helper);
    const solver = solverOf(
      (method, args) =>
        new Promise((resolve, reject) => {
          helper.onDeath = () => reject(new Error('A helper has died.'));
          if (helper.dead) helper.onDeath();
          void helper
            .call(method, args, () => !helper.dead && this.helpers.has(helper))
            .then(resolve);
        }),
    );
    return { solver, stop };
  }

  private prepareSpare(): void {
    if (this.spare) return;
    const spare = (this.spare = new RunningWorker(this.compile()));
    void spare.rehearse(() => this.spare === spare);
  }

  private dismiss(...helpers: RunningWorker[]): void {
    for (const helper of helpers) if (this.helpers.delete(helper)) helper.stop();
  }

  private stop(): void {
    this.running?.stop();
    this.running = undefined;
  }
}

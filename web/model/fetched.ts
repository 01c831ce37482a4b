// Small answers from the worker that a painter asks for as it goes. They are fetched together.
import { signal } from '@preact/signals';

const mostKept = 2000;

export class Fetched<Key, Value> {
  private readonly version = signal(0);
  /** Settles once all that has been asked for is here. */
  settled: Promise<void> | undefined;
  private readonly known = new Map<Key, Value | undefined>();
  private readonly wanted = new Set<Key>();

  constructor(private readonly fetch: (keys: Key[]) => Promise<(Value | undefined)[]>) {}

  /** For whoever will paint with `get` later: subscribes to what comes. */
  watch(): number {
    return this.version.value;
  }

  /** Nothing until it has come. */
  get(key: Key): Value | undefined {
    this.watch();
    if (!this.known.has(key)) {
      this.wanted.add(key);
      this.settled ??= Promise.resolve().then(() => this.drain());
    }
    return this.known.get(key);
  }

  private async drain(): Promise<void> {
    while (this.wanted.size > 0) {
      const keys = [...this.wanted];
      const values = await this.fetch(keys);
      for (const old of this.known.keys()) if (this.known.size > mostKept) this.known.delete(old);
      keys.forEach((key, at) => {
        this.known.set(key, values[at]);
        this.wanted.delete(key);
      });
      this.version.value++;
    }
    this.settled = undefined;
  }
}

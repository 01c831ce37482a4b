// Carries what a program prints out of its worker as it goes, since the worker may be ended at any time.
import type { Channel, News } from './messages';

const chunkBytes = 65_536;
// The first writes go at once, so that a program that soon hangs has shown what it did.
const promptWrites = 300;
/** More than is kept of any channel. Beyond it, a flood would only choke whoever listens. */
const mostBytes = { output: 9e6, errors: 3e8, trace: 3e8 };

class Outlet {
  #chunk = new Uint8Array(chunkBytes);
  #used = 0;
  #writes = 0;
  #sent = 0;

  constructor(
    private readonly channel: Channel,
    private readonly tell: (news: News) => void,
  ) {}

  write(bytes: Uint8Array): void {
    if (this.#used + bytes.length > chunkBytes) this.flush();
    if (bytes.length > chunkBytes) {
      this.#send(bytes);
      return;
    }
    this.#chunk.set(bytes, this.#used);
    this.#used += bytes.length;
    if (++this.#writes <= promptWrites) this.flush();
  }

  flush(): void {
    this.#send(this.#chunk.subarray(0, this.#used));
    this.#used = 0;
  }

  #send(bytes: Uint8Array): void {
    if (bytes.length === 0 || this.#sent > mostBytes[this.channel]) return;
    this.#sent += bytes.length;
    this.tell({ channel: this.channel, bytes: bytes.slice() });
  }
}

export type Outlets = Record<Channel, Outlet>;

export const outletsTo = (tell: (news: News) => void): Outlets => ({
  output: new Outlet('output', tell),
  errors: new Outlet('errors', tell),
  trace: new Outlet('trace', tell),
});

// Builds the user's program and runs it, each within its limits.
import { megabyte } from '../engine/limits';
import type { Language } from '../text/source';
import { mostOutputMb, type Run } from '../trial/program';
import {
  compileSeconds,
  type Executable,
  type Exit,
  type Refusal,
  type Symptoms,
} from './common/messages';
import { Tether, type Spawn } from './tether';

const keptErrorCharacters = 20_000;
// A heap never shrinks, so an interpreter that has grown past this is replaced.
const heapWorthKeepingMb = 128;

export type Outcome = Run & Partial<Omit<Exit, keyof Run>> & Symptoms;

export interface Terms {
  seconds: number;
  signal: AbortSignal;
  /** Takes the trace piece by piece, and returns false once it has had enough. */
  onTrace?: (text: string) => boolean;
}

/** A program that is ready to run. */
export interface Runnable {
  isWatchable: boolean;
  /** How many times a judge's limit it gets. */
  slowness: number;
  run(input: string, terms: Terms): Promise<Outcome>;
}

async function run(
  tether: Tether,
  executable: Executable,
  input: string,
  terms: Terms,
): Promise<Outcome> {
  const { seconds, signal, onTrace } = terms;
  const decoders = {
    output: new TextDecoder(),
    errors: new TextDecoder(),
    trace: new TextDecoder(),
  };
  const heard = { output: '', errors: '', overrun: undefined };
  const isFlood = (): boolean => heard.output.length > mostOutputMb * megabyte;
  await tether.start(signal);
  const request = { kind: 'run', input, isWatched: !!onTrace } as const;
  const isNew = tether.holds !== executable;
  tether.holds = executable;
  const exit = await tether.ask(isNew ? { ...request, executable } : request, {
    seconds,
    signal,
    hear(news) {
      if (!('channel' in news)) {
        Object.assign(heard, news);
        return true;
      }
      const text = decoders[news.channel].decode(news.bytes, { stream: true });
      if (news.channel === 'trace') return !!onTrace?.(text);
      if (news.channel === 'output') heard.output += text;
      else heard.errors = (heard.errors + text).slice(-keptErrorCharacters);
      return !isFlood();
    },
  });
  if (exit && (exit.lack?.kind === 'stack' || exit.memoryMb > heapWorthKeepingMb)) tether.end();
  const stop = isFlood() ? 'flood' : 'time-out';
  const ending = exit ? (exit.status === 0 ? 'done' : 'crash') : stop;
  return { status: undefined, hasRead: true, killedBy: undefined, ...exit, ...heard, ending };
}

export class Workshop {
  readonly #tethers: Record<'clang' | Language, Tether>;
  #built: { source: string; result: Runnable | Refusal } | undefined;

  constructor(spawn: Spawn) {
    const tether = (language: Language, isCompiler: boolean): Tether =>
      new Tether(spawn, { kind: 'load', language, isCompiler });
    this.#tethers = {
      clang: tether('cpp', true),
      cpp: tether('cpp', false),
      python: tether('python', true),
    };
  }

  /** Nothing where the compiler had to be stopped. `onStart` is called once it has loaded. */
  async build(
    source: string,
    language: Language,
    signal: AbortSignal,
    onStart?: () => void,
  ): Promise<Runnable | Refusal | undefined> {
    if (this.#built?.source === source) return this.#built.result;
    const compiler = this.#tethers[language === 'cpp' ? 'clang' : language];
    await compiler.start(signal);
    onStart?.();
    const made = await compiler.ask(
      { kind: 'build', language, source },
      { seconds: compileSeconds, signal },
    );
    if (!made) return undefined;
    const result: Runnable | Refusal =
      'remarks' in made
        ? made
        : {
            isWatchable: made.isWatchable,
            slowness: language === 'cpp' ? 3 : 10,
            run: (input, terms) => run(this.#tethers[language], made, input, terms),
          };
    this.#built = { source, result };
    return result;
  }

  close(): void {
    for (const tether of Object.values(this.#tethers)) tether.end();
  }
}

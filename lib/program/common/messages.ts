// What passes between a worker that builds or runs the user's program and whoever started it.
import type { Language } from '../../text/source';
import type { Lack } from '../../words/lacks';

export const mostMemoryMb = 1024;
export const compileSeconds = 90;

/** A message of the compiler or the interpreter. */
export interface Remark {
  /** Absent where it is about no one line of the source. */
  line: number | undefined;
  text: string;
}

export interface Refusal {
  remarks: Remark[];
  lack?: { kind: Lack; name?: string | undefined } | undefined;
}

export type Executable =
  | { language: 'cpp'; binary: Uint8Array<ArrayBuffer>; isWatchable: boolean }
  | { language: 'python'; source: string; isWatchable: true };

export interface Overrun {
  line: number;
  index: number;
  size: number;
}

/** What is noticed of a program as it runs, since it may have to be stopped. */
export interface Symptoms {
  /** The first index that was outside its array. */
  overrun?: Overrun | undefined;
  /** The line that kept reading the front of a queue while nothing was popped. */
  stuckAt?: number | undefined;
}

/** How a run ended by itself. */
export interface Exit extends Partial<Refusal> {
  status: number | undefined;
  /** The engine's words for an instruction that could not be carried out. */
  trap?: string;
  hasRead: boolean;
  milliseconds: number;
  memoryMb: number;
}

export type Request =
  | { kind: 'load'; language: Language; isCompiler: boolean }
  | { kind: 'build'; language: Language; source: string }
  | { kind: 'run'; executable?: Executable; input: string; isWatched: boolean };

export type Channel = 'output' | 'errors' | 'trace';

/** Any number of these come before a request's result. */
export type News = { channel: Channel; bytes: Uint8Array } | Symptoms;

export interface Results {
  load: null;
  build: Executable | Refusal;
  run: Exit;
}

export type Reply = News | { result: Results[keyof Results] } | { failure: string };

/** A worker, as either side sees the other. */
export interface Line<Sent, Heard> {
  send(message: Sent): void;
  listen(hear: (message: Heard) => void): void;
}

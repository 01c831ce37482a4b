// Runs Python in Pyodide. One interpreter serves many runs, since it takes seconds to start.
import type { PyodideAPI } from 'pyodide';
import { megabyte } from '../../engine/limits';
import { mostMemoryMb, type Executable, type Exit, type Refusal } from '../common/messages';
import { namedQueueIn } from '../common/named-queue';
import type { Outlets } from '../common/outlet';

const modules = import.meta.glob<string>('./*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

interface Harness {
  check(source: string): string | undefined;
  run(source: string, writeTrace: ((text: string) => void) | undefined, lists: string): string;
}

const parsed = (json: string): unknown =>
  JSON.parse(json, (_, value: unknown) => value ?? undefined);

/** Pyodide has no setting for this. A refusal to grow reaches the program as a MemoryError. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, 'grow');
  prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 65_536 > mostMemoryMb * megabyte) throw new RangeError();
    return grow.call(this, pages);
  };
}

export class Interpreter {
  readonly #harness: Harness;

  constructor(private readonly pyodide: PyodideAPI) {
    limitMemory();
    // Each run puts a file in its place.
    pyodide.setStdin({ error: true });
    for (const [path, text] of Object.entries(modules)) this.#write(path, text);
    this.#harness = pyodide.pyimport('harness') as Harness;
  }

  #write(path: string, text: string): void {
    // Its own types for this need Emscripten's, which it does not bring.
    (this.pyodide.FS as { writeFile(path: string, text: string): void }).writeFile(path, text);
  }

  build(source: string): Executable | Refusal {
    const refusal = this.#harness.check(source);
    return refusal
      ? (parsed(refusal) as Refusal)
      : { language: 'python', source, isWatchable: true };
  }

  execute(source: string, input: string, isWatched: boolean, outlets: Outlets): Exit {
    const { pyodide } = this;
    const writerTo = (channel: 'output' | 'errors') => ({
      write: (bytes: Uint8Array): number => (outlets[channel].write(bytes), bytes.length),
    });
    pyodide.setStdout(writerTo('output'));
    pyodide.setStderr(writerTo('errors'));
    this.#write('/input.txt', input);
    const encoder = new TextEncoder();
    const writeTrace = (text: string): void => outlets.trace.write(encoder.encode(text));
    const lists = namedQueueIn(source, 'python')?.arrays.join(' ') ?? '';
    const began = performance.now();
    let ending: Omit<Exit, 'milliseconds' | 'memoryMb'>;
    try {
      ending = parsed(this.#harness.run(source, isWatched ? writeTrace : undefined, lists)) as Exit;
    } catch (error) {
      // Recursion through C, as through functools.cache, uses the browser's own stack.
      if (!/stack|recursion/i.test(String(error))) throw error;
      ending = { status: undefined, hasRead: true, lack: { kind: 'stack' } };
    }
    const { HEAPU8 } = (pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module;
    return {
      ...ending,
      milliseconds: performance.now() - began,
      memoryMb: HEAPU8.length / megabyte,
    };
  }
}

// Runs a compiled program. It is given its three streams and a clock, and no file or socket.
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { megabyte } from '../../engine/limits';
import type { Exit, News } from '../common/messages';
import type { Outlets } from '../common/outlet';

/** For local arrays. Judges let the stack take all the memory. */
export const stackMb = 256;

type Call = (...args: number[]) => unknown;

interface Exports {
  memory: WebAssembly.Memory;
  _start: Call;
  callBack: Call;
}

/** Promise integration gives a call a stack of its own. Not every browser has it. */
interface Stacks {
  promising?: (call: Call) => Call;
  Suspending?: new (call: Call) => Call;
}

class OutOfMemory extends Error {}

function endingOf(error: unknown): Pick<Exit, 'status' | 'trap' | 'lack'> {
  if (error instanceof WASIProcExit) return { status: error.code };
  if (error instanceof WebAssembly.RuntimeError && !error.message.includes('recursion'))
    return { status: undefined, trap: error.message };
  const isDeep = /stack|recursion/i.test(String(error));
  if (!isDeep && !(error instanceof OutOfMemory || error instanceof RangeError)) throw error;
  return { status: undefined, lack: { kind: isDeep ? 'stack' : 'memory' } };
}

export async function executeCpp(
  module: WebAssembly.Module,
  input: string,
  isWatched: boolean,
  outlets: Outlets,
  tell: (news: News) => void,
): Promise<Exit> {
  const stdin = new OpenFile(new File(new TextEncoder().encode(input), { readonly: true }));
  const streams = [outlets.output, outlets.errors].map(
    (outlet) => new ConsoleStdout((bytes) => outlet.write(bytes)),
  );
  const wasi = new WASI(['main'], [], [stdin, ...streams], { debug: false });
  const { promising: wrapped, Suspending } = WebAssembly as Stacks;
  const promising = (call: Call): Call => wrapped?.(call) ?? call;
  let exports: Exports | undefined;
  let hasOverrun = false;
  const statewave = {
    isWatched: () => isWatched,
    record(text: number, length: number): void {
      if (exports) outlets.trace.write(new Uint8Array(exports.memory.buffer, text, length));
    },
    outside(line: number, index: number, size: number): void {
      if (!hasOverrun) tell({ overrun: { line, index, size } });
      hasOverrun = true;
    },
    stuck: (line: number) => tell({ stuckAt: line || undefined }),
    outOfMemory(): never {
      throw new OutOfMemory();
    },
    onFreshStack: Suspending
      ? new Suspending(
          async (...args) =>
            exports && promising(exports.callBack)(...(await Promise.resolve(args))),
        )
      : (...args: number[]) => exports?.callBack(...args),
  };

  let began = performance.now();
  let ending: ReturnType<typeof endingOf> = { status: 0 };
  try {
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      statewave,
    });
    exports = instance.exports as unknown as Exports;
    wasi.inst = { exports };
    began = performance.now();
    await promising(exports._start)();
  } catch (error) {
    ending = endingOf(error);
  }
  const memoryMb = exports ? exports.memory.buffer.byteLength / megabyte - stackMb : 0;
  return {
    ...ending,
    hasRead: stdin.file_pos > 0,
    milliseconds: performance.now() - began,
    memoryMb,
  };
}

// Starts workers in the sandboxed frame.
import type { Reply } from '../../lib/program/common/messages';
import { compilers } from '../../lib/program/files';
import type { Spawn } from '../../lib/program/tether';
import type { Order } from '../sandbox/orders';
import { filesOf } from './compiler-cache';

export interface Sandbox {
  port: MessagePort;
  /** The text of runner.ts, bundled. */
  script: string;
  /** The address that the compilers lie below. */
  page: string;
}

export function spawnIn(
  { port: frame, script, page }: Sandbox,
  onProgress: (done: number, all: number) => void,
): Spawn {
  let count = 0;
  return async ({ language, isCompiler }, signal) => {
    const files = isCompiler ? await filesOf(compilers[language], page, signal, onProgress) : {};
    const [id, { port1: own, port2: port }] = [count++, new MessageChannel()];
    frame.postMessage({ id, start: { script, outfit: { files, port } } } satisfies Order, [port]);
    return {
      send: (request) => own.postMessage(request),
      listen: (hear) => (own.onmessage = ({ data }: MessageEvent<Reply>) => hear(data)),
      end() {
        own.close();
        frame.postMessage({ id } satisfies Order);
      },
    };
  };
}

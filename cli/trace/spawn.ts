import { Worker } from 'node:worker_threads';
import type { Spawn } from '../../lib/program/tether';

// As deep as a judge lets a program recurse.
const stackSizeMb = 900;

/** `entry` is worker.ts as it is bundled. */
export const threadsFrom =
  (entry: URL): Spawn =>
  () => {
    const thread = new Worker(entry, { resourceLimits: { stackSizeMb } });
    return Promise.resolve({
      send: (request) => thread.postMessage(request),
      listen: (hear) =>
        void thread.on('message', hear).on('error', (error) => hear({ failure: String(error) })),
      end: () => void thread.terminate(),
    });
  };

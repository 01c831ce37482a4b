// The entry of a thread that builds or runs the user's program.
import { parentPort } from 'node:worker_threads';
import { answerOn } from '../../lib/program/answer';

answerOn(
  {
    send: (reply) => parentPort?.postMessage(reply),
    listen: (hear) => void parentPort?.on('message', hear),
  },
  {
    clang: async () => (await import('@yowasp/clang')).commands['clang++'],
    pyodide: async () => (await import('pyodide')).loadPyodide({ jsglobals: {} }),
  },
);

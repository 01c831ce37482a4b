// A helper of solve: it reads the input again, and works a slice on the cases of each message.
import { parentPort, workerData } from 'node:worker_threads';
import { startEngine } from '../lib/engine';
import { JudgeInput } from '../lib/judge-input';
import type { Reading } from './reading';
import { deskFor, type SolvingOptions } from './solve-desk';

export interface Briefing {
  module: WebAssembly.Module;
  reading: Reading;
  options: SolvingOptions;
}

// Long, since after each it stands idle until the main thread's own slice has ended.
const sliceMs = 50;

const { module, reading, options } = workerData as Briefing;
const engine = await startEngine(module);
const desk = deskFor(engine, new JudgeInput(engine, ...reading), options);
parentPort?.on('message', ([indices, shareMb]: [number[], number]) =>
  parentPort?.postMessage(desk.work(indices, shareMb, sliceMs)),
);

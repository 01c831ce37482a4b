// The engine under Node.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { startEngine, type Engine } from '.';

/** A fresh engine, with a heap of its own. */
export async function loadEngine(): Promise<Engine> {
  const path = createRequire(import.meta.url).resolve('#engine.wasm');
  return startEngine(await WebAssembly.compile(await readFile(path)));
}

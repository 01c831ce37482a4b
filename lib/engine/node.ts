// The engine under Node.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { startEngine, type Engine } from '.';

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once, so that every thread gains from the code that any has optimised. */
export function compileEngine(): Promise<WebAssembly.Module> {
  const path = createRequire(import.meta.url).resolve('#engine.wasm');
  return (compiled ??= readFile(path).then((bytes) => WebAssembly.compile(bytes)));
}

/** A fresh engine, with a heap of its own. */
export async function loadEngine(): Promise<Engine> {
  return startEngine(await compileEngine());
}

// The built engine, without the TypeScript around it, which Node cannot import.
import { readFile } from 'node:fs/promises';
import instantiate from '#engine';

/** As in lib/case-search.ts. */
export const statesPerCall = 20_000;

/** What lib/engine/signatures.ts fills in. */
export const readOptions = { preferred: [], grid: { moves: '4' } };

export async function loadEngine() {
  const bytes = await readFile(new URL(import.meta.resolve('#engine.wasm')));
  const module = await WebAssembly.compile(bytes);
  return instantiate({
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(module, imports).then(receive);
      return {};
    },
  });
}

import wasmUrl from '../../build/wasm/engine.wasm?url';

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once. A download that failed is tried again. */
export function compileEngine(): Promise<WebAssembly.Module> {
  if (!compiled) {
    // Not compileStreaming, which fails on a host that serves .wasm under the wrong type.
    compiled = fetch(wasmUrl).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
    compiled.catch(() => (compiled = undefined));
  }
  return compiled;
}

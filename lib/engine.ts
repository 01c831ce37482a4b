// Starts the WebAssembly engine. Its types are generated from the C++ bindings.
import instantiate, { type MainModule, type Search } from '#engine';

export type * from '#engine';
export type Engine = MainModule;
export type Status = ReturnType<Search['status']>;

export const megabyte = 2 ** 20;
export const memoryBudget = { leastMb: 1, defaultMb: 1024, mostMb: 3072 };

/** A fresh engine, with a heap of its own. */
export function startEngine(module: WebAssembly.Module): Promise<Engine> {
  return new Promise((resolve, reject) => {
    instantiate({
      instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance) => void,
      ) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

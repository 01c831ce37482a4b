// Starts the WebAssembly engine. Its types are generated from the C++ bindings.
import instantiate, { type MainModule, type Search } from '#engine';
import { guard } from './guard';

export type * from '#engine';
export type Engine = MainModule;
export type Status = ReturnType<Search['status']>;
/** A mistake, with only the fields that its kind needs. */
export type GivenMistake = Parameters<Engine['withMistake']>[1];
export { megabyte, memoryBudget } from './limits';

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
    })
      .then(guard)
      .then(resolve, reject);
  });
}

// Checks every argument before it enters WebAssembly. An error thrown from inside would leave the
// engine's stack pointer where it was, and a few hundred of them would use it up.
import type { MainModule } from '#engine';
import { checked } from './arguments';
import { misfitsOf, signaturesOf, type Signature } from './signatures';

type Callable = ((...args: unknown[]) => unknown) & (new (...args: unknown[]) => object);
type Misfits = ReturnType<typeof misfitsOf>;

function guardCalls(owner: object, signatures: Record<string, Signature>, misfits: Misfits): void {
  for (const [call, signature] of Object.entries(signatures)) {
    const sound = (given: unknown[], self?: { isDeleted?(): boolean }): unknown[] => {
      if (self?.isDeleted?.()) throw new TypeError(`${call}: its object has been deleted.`);
      const args = Object.entries(signature).map(([name, schema], index) =>
        checked(call, name, schema, given[index]),
      );
      const misfit = misfits[call]?.apply(self as never, args as never[]);
      if (misfit) throw new RangeError(`${call}: ${misfit}.`);
      return args;
    };
    const guarded = new Proxy(Reflect.get(owner, call) as Callable, {
      apply: (target, self: object, given) => target.apply(self, sound(given, self)),
      construct: (Target, given) => new Target(...sound(given)),
    });
    Reflect.set(owner, call, guarded);
  }
}

export function guard(engine: MainModule): MainModule {
  const { functions, methods } = signaturesOf(engine);
  const misfits = misfitsOf(engine);
  guardCalls(engine, functions, misfits);
  for (const [name, signatures] of Object.entries(methods)) {
    guardCalls((Reflect.get(engine, name) as { prototype: object }).prototype, signatures, misfits);
  }
  return engine;
}

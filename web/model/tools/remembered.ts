// What a tool remembers while it is closed. A tool's model lasts only while it is open.
import type { App } from '../app';
import type { WatchedCase } from '../watched-case';

/**
 * Gives each owner a value of its own, made on first use and gone with the owner: a case for what
 * was done in that case, or the app for what outlasts cases.
 */
export function remembered<Owner extends App | WatchedCase, Value>(
  make: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    const value = values.get(owner) ?? make(owner);
    values.set(owner, value);
    return value;
  };
}

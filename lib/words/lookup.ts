/** The entry under a name that came from C++, where the type checker cannot see. */
export function lookUp<Entry>(table: Record<string, Entry>, name: string): Entry {
  const entry = Object.hasOwn(table, name) ? table[name] : undefined;
  if (entry === undefined) throw new Error(`The catalogue has no entry "${name}".`);
  return entry;
}

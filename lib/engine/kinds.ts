import type { Engine, PuzzleKind } from '.';

/** The problem of an id that is known to be one. */
export function kindOf(engine: Engine, id: string): PuzzleKind {
  const kind = engine.puzzleKinds().find(({ judge }) => judge.id === id);
  if (!kind) throw new RangeError(`There is no puzzle "${id}".`);
  return kind;
}

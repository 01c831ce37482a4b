// Explains a legal move that was never pushed.
import { range } from 'd3-array';
import type { Move, State } from '../engine';
import type { Difference } from './difference';
import { illegalPush, moveMeant, oddPush, pushOf } from './illegal';
import type { Matching } from './matching';

const mostLearntFrom = 500;

/** What became of each move of a turn, in the order in which they were tried. */
function outcomesAt({ traced }: Matching, pop: number): { node?: number; line?: number }[] {
  const skips = (traced.skips.get(pop) ?? []).map(({ line, pushed }) => ({
    line,
    order: pushed - 0.5,
  }));
  const pushes = traced.childrenAt(pop).map((node) => ({ node, order: node }));
  return [...skips, ...pushes].sort((a, b) => a.order - b.order);
}

/** Its place in the program's order of moves, as the turns that tried each move once show it. */
function slotOf({ lessons }: Matching, move: Move): number | undefined {
  const slots = new Map<string, Set<number>>();
  let count = 0;
  const turns = lessons.flatMap((matching) =>
    matching.traced.pops.slice(0, mostLearntFrom).map((node, pop) => ({ matching, node, pop })),
  );
  for (const { matching, node, pop } of turns) {
    const [[before], outcomes] = [matching.statesOf(node), outcomesAt(matching, pop)];
    const moves = before ? matching.rules.movesFrom(before) : [];
    if (outcomes.length !== moves.length) continue;
    count = Math.max(count, moves.length);
    outcomes.forEach(({ node: child }, slot) => {
      const made =
        child === undefined
          ? undefined
          : moves.find(({ next }) => next && matching.isAt(next, matching.spotOf(child)));
      if (made)
        slots.set(made.direction, (slots.get(made.direction) ?? new Set<number>()).add(slot));
    });
  }
  const taken = new Set([...slots.values()].flatMap((each) => [...each]));
  const free = Array.from({ length: count }, (_, slot) => slot).filter((slot) => !taken.has(slot));
  const own = [...(slots.get(move.direction) ?? free)];
  return own.length === 1 ? own[0] : undefined;
}

/** Where every turn has the same number of outcomes, and that is fewer than the moves. */
function triedInEachTurn(
  { lessons }: Matching,
  all: number,
): { count: number; all: number } | undefined {
  const counts = lessons.flatMap((matching) =>
    // The last turn may have been cut short.
    matching.traced.pops
      .slice(0, -1)
      .slice(0, mostLearntFrom)
      .map((_, pop) => outcomesAt(matching, pop).length),
  );
  const [count = 0] = counts;
  return counts.length >= 8 && count > 0 && count < all && counts.every((each) => each === count)
    ? { count, all }
    : undefined;
}

/** Another state on the same cell, which the program may have taken it for. */
function namesakeOf(matching: Matching, lost: State): string | undefined {
  const node = range(Math.min(matching.traced.size, 20 * mostLearntFrom)).find(
    (each) => matching.isAt(lost, matching.spotOf(each)) && matching.statesOf(each).length > 0,
  );
  return node === undefined ? undefined : matching.values.describe(node);
}

export function missingMove(
  matching: Matching,
  node: number,
  before: State,
  lost: State,
  isOnRoute: boolean,
): Difference | undefined {
  const { traced, rules } = matching;
  const moves = rules.movesFrom(before);
  const move = moves.find(({ next }) => next?.key === lost.key);
  if (!move) return undefined;
  const pop = traced.pops.indexOf(node);
  const outcomes = outcomesAt(matching, pop);
  const slot = outcomes.length === moves.length ? slotOf(matching, move) : undefined;
  const own = outcomes[slot ?? -1];

  // A wrong entry in a table of moves pushes something else in its place.
  const stray = traced.childrenAt(pop).find((child) => {
    const meant = moveMeant(matching, child, before);
    return (
      matching.statesOf(child).length === 0 &&
      (child === own?.node || meant === move || (!meant && !own))
    );
  });
  if (stray !== undefined) return illegalPush(matching, stray, before, move);

  const skips =
    own?.line === undefined ? [...new Set(outcomes.flatMap(({ line }) => line ?? []))] : [own.line];
  const isTold = skips.length === 1 && outcomes.length === moves.length;
  const from = { ...pushOf(matching, node), line: traced.popLines[pop] ?? 0 };
  return (
    oddPush(matching, node) ?? {
      kind: 'missing',
      line: isTold ? (skips[0] ?? 0) : from.line,
      from,
      before,
      way: move.way,
      next: { state: lost, place: matching.describe(lost) },
      isOnRoute,
      skips: skips.sort((a, b) => a - b),
      namesake: namesakeOf(matching, lost),
      isTold,
      tried: triedInEachTurn(matching, moves.length),
    }
  );
}

// Finds a push that a program should not have made.
import type { State } from '../engine';
import type { Difference } from './difference';
import { illegalPush, pushOf } from './illegal';
import type { Matching } from './matching';
import { mostCompared, type Reach } from './reach';
import { startInDisguise } from './starts';

// To mark a state as it is popped pushes it once for each move to it, and is no fault.
const manyTimes = 12;

const parentOf = ({ traced }: Matching, node: number): number => traced.parents[node] ?? node;

/** The legal state that a node was pushed from, where no legal move leads from there to it. */
function strayedFrom(matching: Matching, node: number): State | undefined {
  const [before] = matching.statesOf(parentOf(matching, node));
  const isStray =
    before &&
    matching.statesOf(node).length === 0 &&
    !matching.rules.isBeyond(matching.spotOf(node));
  return isStray ? before : undefined;
}

/** A push that leads nowhere may have been thrown away as it was popped, unless it ended the search. */
export function heededStray(reach: Reach): Difference | undefined {
  const { matching, nodes } = reach;
  const { traced } = matching;
  const parents = new Set(traced.parents.filter((parent, node) => parent !== node));
  const isHeeded = (node: number): boolean =>
    parents.has(node) || (traced.hasWaiting && node === traced.pops.at(-1)) || reach.isOnGoal(node);
  for (const node of nodes) {
    const before = strayedFrom(matching, node);
    if (before && isHeeded(node))
      return (
        startInDisguise(matching, parentOf(matching, node)) ?? illegalPush(matching, node, before)
      );
  }
  return undefined;
}

/** Any illegal push at all, of a program that is seen elsewhere to go on from such states. */
export function anyStray({ matching, nodes }: Reach): Difference | undefined {
  const goesOn = matching.lessons.some((lesson) =>
    lesson.traced.parents.slice(0, mostCompared).some((parent) => strayedFrom(lesson, parent)),
  );
  for (const node of goesOn ? nodes : []) {
    const before = strayedFrom(matching, node);
    if (before) return illegalPush(matching, node, before);
  }
  return undefined;
}

export function repeatedPush({ matching, nodes, arrivals }: Reach): Difference | undefined {
  const first = [...arrivals.values()].find(({ times }) => times > manyTimes);
  if (!first) return undefined;
  const { state, times } = first;
  const again = nodes.find(
    (node) => node !== first.node && matching.statesOf(node).some(({ key }) => key === state.key),
  );
  if (again === undefined) return undefined;
  const pushed = pushOf(matching, again);
  return { kind: 'repeat', line: pushed.line, pushed, state, times };
}

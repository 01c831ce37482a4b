// Finds a state that a program should have got to, and did not, or only by a dearer way.
import type { State } from '../engine';
import type { Difference } from './difference';
import { pushOf } from './illegal';
import type { Matching } from './matching';
import { missingMove } from './missing';
import { comparedNodes, type Reach } from './reach';
import { startInDisguise } from './starts';

function detourAt(matching: Matching, node: number, state: State, least: number): Difference {
  const pushed = pushOf(matching, node);
  return { kind: 'detour', line: pushed.line, pushed, state, least };
}

/** The move that was lost, or the dearer way that was kept in its place. */
function lossOf(
  { matching, arrivals, popped }: Reach,
  before: State,
  lost: State,
  isOnRoute: boolean,
): Difference | undefined {
  const [from, dearer] = [arrivals.get(before.key), arrivals.get(lost.key)];
  if (dearer) return detourAt(matching, dearer.node, dearer.state, lost.layer);
  if (!from || !popped.has(from.node)) return undefined;
  return (
    startInDisguise(matching, from.node) ??
    missingMove(matching, from.node, before, lost, isOnRoute)
  );
}

/** Where the goal was got to the long way round: the first state on that way that has a shorter one. */
function detourToGoal({ matching, goalAtEnd }: Reach): Difference | undefined {
  if (!goalAtEnd) return undefined;
  const { traced, rules } = matching;
  let found: Difference | undefined;
  for (
    let node = traced.pops.at(-1) ?? 0;
    !traced.isStart(node);
    node = traced.parents[node] ?? 0
  ) {
    const [state] = matching.statesOf(node);
    const least = state && rules.leastCostOf(state);
    if (!state || least === undefined || state.layer <= least) break;
    found = detourAt(matching, node, state, least);
  }
  return found;
}

const everPushesGoal = ({ lessons }: Matching): boolean =>
  lessons.some((lesson) =>
    comparedNodes(lesson).some((node) => lesson.statesOf(node).some(({ goal }) => goal)),
  );

/** Past the last state of a shortest route that the program got to as cheaply. Earlier losses did no harm. */
export function lossOnRoute(reach: Reach, findsNoWay: boolean): Difference | undefined {
  const { matching, route } = reach;
  const last = route.findLastIndex((state) => reach.has(state));
  const [before, lost] = route.slice(last);
  if (last < 0 || !before || !lost) return undefined;
  // Many a program stops as it meets the goal, and never pushes it.
  const mayHaveMet = matching.traced.hasWaiting || !(findsNoWay || everPushesGoal(matching));
  const met = reach.states.concat((mayHaveMet ? reach.goalAtEnd : undefined) ?? []);
  const least = route.at(-1)?.layer ?? 0;
  if (met.some(({ goal, layer }) => goal && layer <= least)) return undefined;
  return lossOf(reach, before, lost, true) ?? detourToGoal(reach);
}

export function lossAnywhere(reach: Reach): Difference | undefined {
  for (const state of reach.states) {
    const lost = reach.lostAfter(state);
    const loss = lost && lossOf(reach, state, lost, false);
    if (loss) return loss;
  }
  return undefined;
}

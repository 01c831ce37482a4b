// Where a program's search sets out from, against where it should.
import type { State } from '../engine';
import type { Difference } from './difference';
import { oddValueOf, pushOf } from './illegal';
import type { Matching } from './matching';
import type { Reach } from './reach';

const mostSampled = 50;

const startsOf = ({ nodes, matching }: Reach): number[] =>
  nodes.filter((node) => matching.traced.isStart(node));

/** Whether it sets out from the goal, alone or from both ends. */
export const isBackwards = (reach: Reach): boolean =>
  startsOf(reach).some(
    (node) => reach.matching.statesOf(node).length === 0 && reach.isOnGoal(node),
  );

/** Whether it begins with the states that lie one move from the starts. */
export function skipsStarts(reach: Reach): boolean {
  const { matching } = reach;
  const { rules } = matching;
  const own = startsOf(reach);
  if (reach.hasStart || (rules.hasGoal && own.length < 2)) return false;
  const ring = rules.starts.flatMap((start) => rules.after(start));
  return own
    .slice(0, mostSampled)
    .every((node) => ring.some((state) => matching.isAt(state, matching.spotOf(node))));
}

export function missedStart(reach: Reach): Difference | undefined {
  const { matching, arrivals, hasStart } = reach;
  // A start that adds nothing to the others may be left out.
  const matters = (start: State): boolean => !hasStart || !!reach.lostAfter(start);
  const state = matching.rules.starts.find((start) => !arrivals.has(start.key) && matters(start));
  if (!state) return undefined;
  const start = { state, place: matching.describe(state) };
  const first = pushOf(matching, 0);
  return { kind: 'start', line: first.line, pushed: hasStart ? undefined : first, start };
}

/** A start on the right cell, in the wrong pose. */
export function startInDisguise(matching: Matching, node: number): Difference | undefined {
  const [state] = matching.statesOf(node);
  const odd = state && matching.traced.isStart(node) && oddValueOf(matching, node);
  if (!odd) return undefined;
  const [pushed, start] = [pushOf(matching, node), { state, place: matching.describe(state) }];
  return { kind: 'start', line: pushed.line, pushed, start, odd };
}

// The first place where a program's search leaves the rules. A right program may prune, search
// backwards or stop early, so this is asked only of one whose output is wrong.
import type { State } from '../engine';
import type { Comparison, Difference } from './difference';
import { pushOf } from './illegal';
import { lossAnywhere, lossOnRoute } from './losses';
import type { Matching } from './matching';
import { mostCompared, Reach } from './reach';
import { isBackwards, missedStart, skipsStarts } from './starts';
import { anyStray, heededStray, repeatedPush } from './surplus';

export interface Ending {
  /** False where the program was stopped, or its trace was cut. */
  hasEnded: boolean;
  /** Whether its output says so. */
  findsNoWay: boolean;
}

/** Whether its first push on the goal's cell is the goal, by a shortest way. No other move then matters. */
function findsGoalFirst(reach: Reach): boolean {
  const { matching, nodes, route } = reach;
  const { traced, rules } = matching;
  const stopsAstray = traced.hasWaiting && matching.statesOf(traced.pops.at(-1) ?? 0).length === 0;
  if (rules.isWeighted || stopsAstray) return false;
  const node = nodes.find((each) => reach.isOnGoal(each));
  const isBest = ({ goal, layer }: State): boolean => goal && layer === route.at(-1)?.layer;
  return node !== undefined && matching.statesOf(node).some(isBest);
}

/** The surest sign comes first. */
function firstDifference(reach: Reach, { hasEnded, findsNoWay }: Ending): Difference | undefined {
  const { traced, rules } = reach.matching;
  const mayHaveStrayed = !findsGoalFirst(reach);
  const isWhole = hasEnded && traced.size <= mostCompared;
  const loss = () => (rules.hasGoal ? lossOnRoute(reach, findsNoWay) : lossAnywhere(reach));
  return (
    missedStart(reach) ??
    (mayHaveStrayed ? heededStray(reach) : undefined) ??
    (hasEnded ? undefined : repeatedPush(reach)) ??
    (isWhole ? loss() : undefined) ??
    (mayHaveStrayed ? anyStray(reach) : undefined)
  );
}

export function compare(matching: Matching, ending: Ending): Comparison {
  const { traced, rules } = matching;
  const reach = new Reach(matching);
  if (isBackwards(reach) && !matching.isUsuallyForwards) return { outcome: 'backwards' };
  // Where the goal cannot be told, a search from it would look like a misread start.
  if (!reach.hasStart && rules.hasGoal && !rules.goalCell && !matching.isUsuallyForwards)
    return { outcome: 'unmatched' };
  if (skipsStarts(reach)) return { outcome: 'unmatched' };
  const difference = firstDifference(reach, ending);
  if (difference) return { outcome: 'differs', difference };
  if (traced.size > mostCompared) return { outcome: 'tooLarge' };
  const [node, line = 0] = [traced.pops.at(-1), traced.popLines.at(-1)];
  return {
    outcome: 'agrees',
    last: node === undefined ? undefined : { ...pushOf(matching, node), line },
    isNearGoal: !rules.hasGoal || !!reach.goalAtEnd || reach.states.some(({ goal }) => goal),
    hasWaiting: ending.hasEnded && traced.hasWaiting,
  };
}

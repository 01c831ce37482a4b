// The first place where a program's search leaves the rules. A right program may prune, search
// backwards or stop early, so this is asked only of one whose output is wrong.
import { range } from 'd3-array';
import type { State } from '../engine';
import type { Comparison, Difference } from './difference';
import { illegalPush, oddValueOf, pushOf } from './illegal';
import type { Matching } from './matching';
import { missingMove } from './missing';
import { isSame } from './placement';

export const mostCompared = 60_000;
// To mark a state as it is popped pushes it once for each move to it, and is no fault.
const manyTimes = 12;

class Comparing {
  readonly #route: State[];
  readonly #nodes: number[];
  readonly #fathers: Set<number>;
  readonly #popped: Set<number>;
  /** By key: the node that got there most cheaply, and how many did. */
  readonly #best = new Map<string, { node: number; state: State; times: number }>();

  constructor(private readonly matching: Matching) {
    const { traced } = matching;
    this.#route = matching.rules.route;
    this.#nodes = range(Math.min(traced.size, mostCompared));
    this.#fathers = new Set(traced.parents.filter((parent, node) => parent !== node));
    this.#popped = new Set(traced.pops);
    for (const node of this.#nodes) {
      for (const state of matching.statesOf(node)) {
        const known = this.#best.get(state.key);
        const best = known && known.state.layer <= state.layer ? known : { node, state };
        this.#best.set(state.key, { ...best, times: (known?.times ?? 0) + 1 });
      }
    }
  }

  #isOnGoal(node: number): boolean {
    const { matching } = this;
    const [spot, goal, cell] = [matching.spotOf(node), this.#route.at(-1), matching.rules.goalCell];
    return goal ? matching.isAt(goal, spot) : !!cell && isSame(cell, spot);
  }

  /** Whether it sets out from the goal, alone or from both ends. */
  get isBackwards(): boolean {
    return this.#starts.some(
      (node) => this.matching.statesOf(node).length === 0 && this.#isOnGoal(node),
    );
  }

  /** Whether it begins with the states that lie one move from the starts. */
  get skipsStarts(): boolean {
    const { matching } = this;
    const { starts, hasGoal } = matching.rules;
    if (this.hasStart || (hasGoal && this.#starts.length < 2)) return false;
    const ring = starts.flatMap((start) => matching.rules.after(start));
    return this.#starts
      .slice(0, 50)
      .every((node) => ring.some((state) => matching.isAt(state, matching.spotOf(node))));
  }

  /** Whether its first push on the goal's cell is the goal, by a shortest way. No other move then matters. */
  get findsGoalFirst(): boolean {
    const node = this.matching.rules.isWeighted
      ? undefined
      : this.#nodes.find((each) => this.#isOnGoal(each));
    const least = this.#route.at(-1)?.layer;
    const { pops, size } = this.matching.traced;
    const stopsAstray = pops.length < size && this.matching.statesOf(pops.at(-1) ?? 0).length === 0;
    return (
      !stopsAstray &&
      node !== undefined &&
      this.matching.statesOf(node).some(({ goal, layer }) => goal && layer === least)
    );
  }

  get hasPushedGoal(): boolean {
    return [...this.#best.values()].some(({ state }) => state.goal);
  }

  get hasStart(): boolean {
    return this.#best.size > 0;
  }

  get #starts(): number[] {
    return this.#nodes.filter((node) => this.matching.traced.isStart(node));
  }

  start(): Difference | undefined {
    const { matching } = this;
    const { rules } = matching;
    // A start that adds nothing to the others may be left out.
    const matters = (start: State): boolean =>
      !this.hasStart ||
      rules
        .after(start)
        .some((next) => next.layer === rules.leastCostOf(next) && !this.#isReached(next));
    const state = rules.starts.find((start) => !this.#best.has(start.key) && matters(start));
    if (!state) return undefined;
    const start = { state, place: matching.describe(state) };
    const first = pushOf(matching, 0);
    const pushed = this.#best.size === 0 ? first : undefined;
    return { kind: 'start', line: first.line, pushed, start };
  }

  /** A start on the right cell, in the wrong pose. */
  #startInDisguise(node: number): Difference | undefined {
    const { matching } = this;
    const { traced } = matching;
    const [state] = matching.statesOf(node);
    if (!state || !traced.isStart(node)) return undefined;
    const odd = oddValueOf(matching, node);
    if (!odd) return undefined;
    const pushed = pushOf(matching, node);
    return {
      kind: 'start',
      line: pushed.line,
      pushed,
      start: { state, place: matching.describe(state) },
      odd,
    };
  }

  /** A push that leads nowhere may have been thrown away as it was popped, unless it ended the search. */
  illegal(): Difference | undefined {
    const { matching } = this;
    const { traced, rules } = matching;
    const hasWaiting = traced.pops.length < traced.size;
    const counts = (node: number): boolean =>
      this.#fathers.has(node) ||
      (hasWaiting && node === traced.pops.at(-1)) ||
      this.#isOnGoal(node);
    for (const node of this.#nodes) {
      const parent = traced.parents[node] ?? node;
      const [before] = matching.statesOf(parent);
      if (
        before &&
        matching.statesOf(node).length === 0 &&
        counts(node) &&
        !rules.isBeyond(matching.spotOf(node))
      )
        return this.#startInDisguise(parent) ?? illegalPush(matching, node, before);
    }
    return undefined;
  }

  /** Any illegal push at all, of a program that is seen elsewhere to go on from such states. */
  strayPush(): Difference | undefined {
    const { matching } = this;
    const isStray = (lesson: Matching, node: number): boolean =>
      lesson.statesOf(node).length === 0 &&
      lesson.statesOf(lesson.traced.parents[node] ?? node).length > 0 &&
      !lesson.rules.isBeyond(lesson.spotOf(node));
    const goesOn = matching.lessons.some((lesson) =>
      lesson.traced.parents.slice(0, mostCompared).some((parent) => isStray(lesson, parent)),
    );
    const node = goesOn ? this.#nodes.find((each) => isStray(matching, each)) : undefined;
    const [before] =
      node === undefined ? [] : matching.statesOf(matching.traced.parents[node] ?? node);
    return node !== undefined && before ? illegalPush(matching, node, before) : undefined;
  }

  repeat(): Difference | undefined {
    const { matching } = this;
    const {
      node: first,
      state,
      times = 0,
    } = [...this.#best.values()].find((each) => each.times > manyTimes) ?? {};
    const node = this.#nodes.find(
      (each) => each !== first && matching.statesOf(each).some(({ key }) => key === state?.key),
    );
    if (!state || node === undefined) return undefined;
    const pushed = pushOf(matching, node);
    return { kind: 'repeat', line: pushed.line, pushed, state, times };
  }

  /** The move that was lost, or the dearer way that was kept in its place. */
  #loss(before: State, lost: State, isOnRoute: boolean): Difference | undefined {
    const { matching } = this;
    const [from, dearer] = [this.#best.get(before.key), this.#best.get(lost.key)];
    if (dearer) {
      const pushed = pushOf(matching, dearer.node);
      return { kind: 'detour', line: pushed.line, pushed, state: dearer.state, least: lost.layer };
    }
    if (!from || !this.#popped.has(from.node)) return undefined;
    return (
      this.#startInDisguise(from.node) ?? missingMove(matching, from.node, before, lost, isOnRoute)
    );
  }

  #isReached({ key, layer }: State): boolean {
    return (this.#best.get(key)?.state.layer ?? Infinity) <= layer;
  }

  /** The goal, where the last pop is on it or one move from it. */
  get goalAtEnd(): State | undefined {
    const { traced, rules } = this.matching;
    const last = this.matching.statesOf(traced.pops.at(-1) ?? 0);
    return [...last, ...last.flatMap((state) => rules.after(state))].find(({ goal }) => goal);
  }

  /** Past the last state of a shortest route that the program got to as cheaply. Earlier losses did no harm. */
  lossOnRoute(findsNoWay: boolean): Difference | undefined {
    const route = this.#route;
    const least = route.at(-1)?.layer ?? 0;
    const last = route.findLastIndex((state) => this.#isReached(state));
    const [before, lost] = route.slice(last);
    const { pops, size } = this.matching.traced;
    // Many a program stops as it meets the goal, and never pushes it.
    const mayHaveMet = pops.length < size || !(findsNoWay || this.#pushesGoal);
    const goals = [
      mayHaveMet ? (this.goalAtEnd ?? []) : [],
      [...this.#best.values()].map(({ state }) => state),
    ].flat();
    if (last < 0 || !before || !lost || goals.some(({ goal, layer }) => goal && layer <= least))
      return undefined;
    return this.#loss(before, lost, true) ?? this.#detour();
  }

  get #pushesGoal(): boolean {
    return this.matching.lessons.some((lesson) =>
      range(Math.min(lesson.traced.size, mostCompared)).some((node) =>
        lesson.statesOf(node).some(({ goal }) => goal),
      ),
    );
  }

  lossAnywhere(): Difference | undefined {
    const { rules } = this.matching;
    for (const { state } of this.#best.values()) {
      const isLost = (next: State): boolean =>
        !this.#isReached(next) && next.layer === rules.leastCostOf(next);
      const lost = rules.after(state).find(isLost);
      const loss = lost && this.#loss(state, lost, false);
      if (loss) return loss;
    }
    return undefined;
  }

  /** Where the goal was got to the long way round: the first state on that way that has a shorter one. */
  #detour(): Difference | undefined {
    const { matching } = this;
    const { traced, rules } = matching;
    let found: Difference | undefined;
    for (
      let node = traced.pops.at(-1) ?? 0;
      this.goalAtEnd && !traced.isStart(node);
      node = traced.parents[node] ?? 0
    ) {
      const [state] = matching.statesOf(node);
      const least = state && rules.leastCostOf(state);
      if (!state || least === undefined || state.layer <= least) break;
      found = {
        kind: 'detour',
        line: traced.lines[node] ?? 0,
        pushed: pushOf(matching, node),
        state,
        least,
      };
    }
    return found;
  }
}

export interface Ending {
  /** False where the program was stopped, or its trace was cut. */
  hasEnded: boolean;
  /** Whether its output says so. */
  findsNoWay: boolean;
}

export function compare(matching: Matching, { hasEnded, findsNoWay }: Ending): Comparison {
  const { traced, rules } = matching;
  const comparing = new Comparing(matching);
  if (comparing.isBackwards && !matching.isUsuallyForwards) return { outcome: 'backwards' };
  // Where the goal cannot be told, a search from it would look like a misread start.
  if (!comparing.hasStart && rules.hasGoal && !rules.goalCell && !matching.isUsuallyForwards)
    return { outcome: 'unmatched' };
  if (comparing.skipsStarts) return { outcome: 'unmatched' };
  const isWhole = hasEnded && traced.size <= mostCompared;
  const difference =
    comparing.start() ??
    (comparing.findsGoalFirst ? undefined : comparing.illegal()) ??
    (hasEnded ? undefined : comparing.repeat()) ??
    (isWhole
      ? rules.hasGoal
        ? comparing.lossOnRoute(findsNoWay)
        : comparing.lossAnywhere()
      : undefined) ??
    (comparing.findsGoalFirst ? undefined : comparing.strayPush());
  if (difference) return { outcome: 'differs', difference };
  if (traced.size > mostCompared) return { outcome: 'tooLarge' };
  const [node, line = 0] = [traced.pops.at(-1), traced.popLines.at(-1)];
  return {
    outcome: 'agrees',
    last: node === undefined ? undefined : { ...pushOf(matching, node), line },
    isNearGoal: !rules.hasGoal || !!comparing.goalAtEnd || comparing.hasPushedGoal,
    hasWaiting: hasEnded && traced.pops.length < traced.size,
  };
}

// How far a program's search got, in the puzzle's own states.
import { range } from 'd3-array';
import type { State } from '../engine';
import type { Matching } from './matching';
import { isSame } from './placement';

export const mostCompared = 60_000;

/** The node that got to a state most cheaply, and how many got there. */
interface Arrival {
  node: number;
  state: State;
  times: number;
}

export const comparedNodes = ({ traced }: Matching): number[] =>
  range(Math.min(traced.size, mostCompared));

export class Reach {
  readonly nodes: number[];
  readonly popped: Set<number>;
  /** The states of a shortest route. */
  readonly route: State[];
  /** By key. */
  readonly arrivals = new Map<string, Arrival>();

  constructor(readonly matching: Matching) {
    this.route = matching.rules.route;
    this.nodes = comparedNodes(matching);
    this.popped = new Set(matching.traced.pops);
    for (const node of this.nodes) {
      for (const state of matching.statesOf(node)) {
        const known = this.arrivals.get(state.key);
        const best = known && known.state.layer <= state.layer ? known : { node, state };
        this.arrivals.set(state.key, { ...best, times: (known?.times ?? 0) + 1 });
      }
    }
  }

  get states(): State[] {
    return Array.from(this.arrivals.values(), ({ state }) => state);
  }

  get hasStart(): boolean {
    return this.arrivals.size > 0;
  }

  /** The goal, where the last pop is on it or one move from it. */
  get goalAtEnd(): State | undefined {
    const { traced, rules } = this.matching;
    const last = this.matching.statesOf(traced.pops.at(-1) ?? 0);
    return [...last, ...last.flatMap((state) => rules.after(state))].find(({ goal }) => goal);
  }

  /** Whether the program got there as cheaply. */
  has({ key, layer }: State): boolean {
    return (this.arrivals.get(key)?.state.layer ?? Infinity) <= layer;
  }

  /** A successor that is best reached from this state, and that the program did not get to as cheaply. */
  lostAfter(state: State): State | undefined {
    const { rules } = this.matching;
    return rules
      .after(state)
      .find((next) => !this.has(next) && next.layer === rules.leastCostOf(next));
  }

  isOnGoal(node: number): boolean {
    const { matching } = this;
    const [spot, goal, cell] = [matching.spotOf(node), this.route.at(-1), matching.rules.goalCell];
    return goal ? matching.isAt(goal, spot) : !!cell && isSame(cell, spot);
  }
}

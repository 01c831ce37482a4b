// Matches each push with the true successor of its parent that lies on the same cell. So the
// program's packing need not be understood, nor its order of moves.
import { bisectRight, range } from 'd3-array';
import type { State } from '../engine';
import {
  inOwnTerms,
  isSame,
  parse,
  spotOf,
  spotOfState,
  type Placement,
  type Spot,
} from './placement';
import type { Rules } from './rules';
import type { Traced } from './traced';
import type { Values } from './values';

// Where several movers share a state, one cell leaves the others open.
const mostAlike = 64;
const mostMates = 300;

export class Matching {
  readonly traced: Traced;
  readonly #states = new Map<number, State[]>();

  constructor(
    readonly values: Values,
    readonly placement: Placement,
    readonly rules: Rules,
    /** The same program on a larger case, which shows more of its ways. */
    private readonly rehearsal?: Matching,
  ) {
    this.traced = values.traced;
  }

  get lessons(): Matching[] {
    return this.rehearsal ? [this, this.rehearsal] : [this];
  }

  /** Whether it set out from somewhere other than the goal in its rehearsal. */
  get isUsuallyForwards(): boolean {
    const { rehearsal } = this;
    const goal = rehearsal?.rules.route.at(-1);
    const starts = range(Math.min(2, rehearsal?.traced.size ?? 0)).filter((node) =>
      rehearsal?.traced.isStart(node),
    );
    return !!goal && !starts.some((node) => rehearsal?.isAt(goal, rehearsal.spotOf(node)));
  }

  spotOf(node: number): Spot {
    return spotOf(this.placement, parse(this.values, node), this.rules.scene);
  }

  isAt(state: State, spot: Spot): boolean {
    return isSame(spotOfState(this.placement, state), spot);
  }

  /** Where a state of the puzzle is, as the program would have it. */
  describe(state: State): string {
    return inOwnTerms(this.placement, state, parse(this.values, 0), this.rules.scene);
  }

  /** What a node may be, with the cost of the program's way to it as its layer. Empty where no legal way leads. */
  statesOf(node: number): State[] {
    const unknown: number[] = [];
    for (
      let at = node;
      !this.#states.has(at) && unknown.at(-1) !== at;
      at = this.traced.parents[at] ?? 0
    )
      unknown.push(at);
    for (const each of unknown.reverse()) this.#states.set(each, this.#match(each));
    return this.#states.get(node) ?? [];
  }

  /** A program may pop a whole level before it tries any move, or slide along moves that cost nothing. */
  #byOtherWays(node: number, before: State[]): State[] {
    const { traced, rules } = this;
    const last = bisectRight(traced.pushedBefore, node) - 1;
    const isIdle = (pop: number): boolean =>
      pop >= 0 && traced.pushedBefore[pop] === traced.pushedBefore[last] && !traced.skips.has(pop);
    const mates: State[] = [];
    for (let pop = last - 1; isIdle(pop) && mates.length < mostMates; pop--)
      mates.push(...this.statesOf(traced.pops[pop] ?? 0));
    return [
      ...mates.flatMap((state) => rules.after(state)),
      ...before.flatMap((state) => rules.slidesFrom(state)),
    ];
  }

  #match(node: number): State[] {
    const spot = this.spotOf(node);
    if (this.traced.isStart(node))
      return this.rules.starts.filter((start) => this.isAt(start, spot));
    const before = this.#states.get(this.traced.parents[node] ?? 0) ?? [];
    const isHere = (state: State): boolean => this.isAt(state, spot);
    let after = before.flatMap((state) => this.rules.after(state)).filter(isHere);
    if (after.length === 0 && before.length > 0)
      after = this.#byOtherWays(node, before).filter(isHere);
    // To stay on a cell is no move: a program may wait there, or take one move in two turns.
    const states = after.length > 0 ? after : before.filter((state) => this.isAt(state, spot));
    return states.length > 1
      ? [...new Map(states.map((state) => [state.key, state])).values()].slice(0, mostAlike)
      : states;
  }
}

// A route, and a place along it that glides from move to move.
import { computed, signal } from '@preact/signals';
import type { State } from '../../lib/engine';
import { upTo } from '../../lib/engine/route';
import type { Pose } from '../../paint/view';
import type { Solver } from '../worker/solver';

// States are fetched a stretch at a time, since a route may have half a million moves.
const stretch = 512;
const calmMovesPerSecond = 4;
const longestSeconds = 12;

export class Walk {
  /** The moves made so far, with a fraction for the one under way. */
  readonly at = signal(0);
  readonly target = signal(0);
  readonly moving = computed(() => this.at.value !== this.target.value);

  private readonly known = signal<{ first: number; states: State[] }>({ first: 0, states: [] });
  private fetching = false;

  /** The state at the target. */
  readonly state = computed(() => this.nearest(this.target.value));

  private constructor(
    private readonly solver: Solver,
    readonly route: string,
    /** The cell of each state along the route. */
    readonly cells: Uint32Array,
  ) {}

  get steps(): number {
    return Math.max(0, this.cells.length - 1);
  }

  /** A walk that stands after `at` moves. It covers as much of the route as is legal. */
  static async open(solver: Solver, route: string, at = 0): Promise<Walk> {
    const cells = await solver.cellsAlong(route);
    const walk = new Walk(solver, upTo(route, cells.length - 1), cells);
    walk.at.value = walk.target.value = Math.max(0, Math.min(at, walk.steps));
    await walk.fetch();
    return walk;
  }

  get pose(): Pose {
    const move = Math.floor(this.at.value);
    const from = this.nearest(move)?.pieces ?? [];
    const to = this.nearest(move + 1)?.pieces ?? from;
    return {
      from,
      to,
      progress: this.at.value - move,
      made: this.at.value,
      state: this.nearest(Math.round(this.at.value)),
    };
  }

  glideTo(moves: number): void {
    this.target.value = Math.max(0, Math.min(moves, this.steps));
  }

  /** A quick hand does not have to wait for the last move to finish. */
  stepBy(moves: number): void {
    this.jumpTo(this.target.value);
    this.glideTo(this.target.value + moves);
  }

  jumpTo(moves: number): void {
    this.glideTo(moves);
    this.at.value = this.target.value;
    void this.fetch();
  }

  tick(seconds: number): void {
    const stride = seconds * Math.max(calmMovesPerSecond, this.steps / longestSeconds);
    const gap = this.target.value - this.at.value;
    this.at.value =
      Math.abs(gap) <= stride ? this.target.value : this.at.value + Math.sign(gap) * stride;
    void this.fetch();
  }

  /** The state after that many moves or, while it is on its way, the nearest at hand. */
  private nearest(moves: number): State | undefined {
    const { first, states } = this.known.value;
    return states[Math.max(0, Math.min(moves - first, states.length - 1))];
  }

  private async fetch(): Promise<void> {
    const move = Math.floor(this.at.value);
    const needed = [move, Math.min(move + 1, this.steps)];
    const { first: begin, states } = this.known.value;
    const isKnown = (moves: number): boolean => moves >= begin && moves < begin + states.length;
    if (this.fetching || this.cells.length === 0 || needed.every(isKnown)) return;
    this.fetching = true;
    const first = Math.max(0, move - stretch / 4);
    this.known.value = { first, states: await this.solver.statesAlong(this.route, first, stretch) };
    this.fetching = false;
    await this.fetch();
  }
}

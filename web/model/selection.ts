// The cell and the state that the viewer has picked. The board and every tool share them.
import { computed, signal } from '@preact/signals';
import type { Cell, State } from '../../lib/engine';
import { stepsOf } from '../../lib/engine/route';
import type { Solver } from '../worker/solver';
import { Walk } from './walk';

export class Selection {
  readonly cell = signal<Cell | undefined>(undefined);
  /** A route, and the place along it that is the selected state. */
  readonly walk = signal<Walk | undefined>(undefined);
  readonly state = computed(() => this.walk.value?.state.value);

  /** Whether a state is selected or on its way. */
  readonly isWanted = signal(false);

  private requests = 0;

  constructor(private readonly solver: Solver) {}

  /** Selects a state that the search has reached, with a shortest route to it. */
  async select({ key }: State): Promise<void> {
    this.isWanted.value = true;
    const route = await this.solver.routeTo(key);
    if (route !== undefined) await this.follow(route);
  }

  /** Selects the state after `moves` moves of a route, gliding there from `from` moves. */
  async follow(route: string, moves = stepsOf(route), from = moves): Promise<void> {
    const request = ++this.requests;
    this.isWanted.value = true;
    const walk = await Walk.open(this.solver, route, from);
    walk.glideTo(moves);
    if (request === this.requests) this.walk.value = walk;
  }

  get isEmpty(): boolean {
    return !this.cell.value && !this.walk.value;
  }

  clear(): void {
    this.cell.value = undefined;
    this.clearState();
  }

  clearState(): void {
    this.requests++;
    this.isWanted.value = false;
    this.walk.value = undefined;
  }
}

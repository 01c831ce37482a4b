// A paged list of states: on one cell or on all, in one layer or in all up to it.
import { computed, signal } from '@preact/signals';
import type { WatchedCase } from '../watched-case';
import { query } from '../query';

export interface Scope {
  firstLayer: number;
  lastLayer: number;
  cell: number | undefined;
}

export const pageSize = 24;

export class StateList {
  private readonly turned = signal({ scope: '', page: 0 });
  private readonly scopeName = computed(() => JSON.stringify(this.scope()));

  readonly total = computed(() => {
    const { history } = this.watched;
    const { firstLayer, lastLayer, cell } = this.scope();
    if (history.layerCount.value === 0) return 0;
    if (firstLayer === lastLayer) {
      return cell === undefined
        ? (history.sizes[lastLayer] ?? 0)
        : history.countAt(lastLayer, cell);
    }
    return (
      (cell === undefined ? history.visited[lastLayer] : history.totalsAt(lastLayer)[cell]) ?? 0
    );
  });
  readonly pageCount = computed(() => Math.ceil(this.total.value / pageSize));
  /** A new scope begins on its first page. */
  readonly page = computed(() =>
    this.turned.value.scope === this.scopeName.value ? this.turned.value.page : 0,
  );

  readonly states = query(() => {
    const { firstLayer, lastLayer, cell } = this.scope();
    const skip = this.page.value * pageSize;
    return () => this.watched.solver.states(firstLayer, lastLayer, cell, skip, pageSize);
  });

  constructor(
    private readonly watched: WatchedCase,
    /** Its layers are one, or all from 0. */
    private readonly scope: () => Scope,
  ) {}

  turnTo(page: number): void {
    const inRange = Math.max(0, Math.min(page, this.pageCount.value - 1));
    this.turned.value = { scope: this.scopeName.value, page: inRange };
  }
}

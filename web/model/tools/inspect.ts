// Inspect: the states of a cell or a layer, and then one state with its route, its moves and its key.
import { computed, signal } from '@preact/signals';
import type { Cell, Move } from '../../../lib/engine';
import { stepsOf, upTo } from '../../../lib/engine/route';
import type { Highlight, Picture } from '../../../paint/picture';
import type { App } from '../app';
import { query } from '../query';
import type { Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { moveHighlights, showingWalk } from './showing';
import { StateList } from './state-list';

export class InspectTool implements Tool {
  readonly allVisited = signal(true);
  readonly part = signal<'moves' | 'key'>('moves');
  /** What the viewer points at in the panel: a move, or the cells that some bits of the key encode. */
  readonly moveInFocus = signal<string | undefined>(undefined);
  readonly litCells = signal<Cell[]>([]);

  readonly list: StateList;
  readonly moves = query(() => {
    const state = this.watched.selection.state.value;
    return state && (async () => ({ state, moves: await this.watched.solver.moves(state) }));
  });
  readonly key = query(() => {
    const state = this.watched.selection.state.value;
    return state && (() => this.watched.solver.keyView(state.key));
  });
  readonly bucket = query(() => {
    const state = this.watched.selection.state.value;
    const settled = state && !this.watched.searching.value;
    if (!settled) return undefined;
    return async () => ({ key: state.key, mates: await this.watched.solver.bucket(state.key) });
  });

  readonly moving = computed(() => this.watched.selection.walk.value?.moving.value ?? false);
  readonly caption = computed(() => {
    const state = this.app.playback.playing.value ? undefined : this.watched.selection.state.value;
    const words = this.app.settings.words.value.inspect;
    return (
      state &&
      (this.watched.isWeighted ? words.costCaption : words.caption)(state.layer, state.goal)
    );
  });

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    this.list = new StateList(watched, () => {
      const layer = app.playback.layer.value;
      const cell = watched.selection.cell.value;
      return {
        firstLayer: cell && this.allVisited.value ? 0 : layer,
        lastLayer: layer,
        cell: cell && watched.indexOf(cell),
      };
    });
  }

  decorate(picture: Picture): Picture {
    const { cell, walk, state } = this.watched.selection;
    // A selection that the map keeps makes way on the board while the layers play.
    if (!walk.value || this.app.playback.playing.value) {
      const selected: Highlight[] = cell.value ? [{ kind: 'selected', cell: cell.value }] : [];
      return { ...picture, highlights: [...picture.highlights, ...selected] };
    }
    if (this.part.value === 'key') {
      const lit = this.litCells.value.map((each): Highlight => ({ kind: 'lit', cell: each }));
      return { ...showingWalk(picture, walk.value, lit), route: undefined };
    }
    const known = this.moves.value;
    const moves = known && known.state.key === state.value?.key ? known : undefined;
    const focus = this.moveInFocus.value;
    const highlights = moves?.moves.flatMap((move) =>
      moveHighlights(moves.state, move, focus === undefined || focus === move.direction),
    );
    return showingWalk(picture, walk.value, highlights);
  }

  /** Past the search's last layer, nothing says which states are new or which route is shortest. */
  canFollow({ next }: Move): boolean {
    return !!next && next.layer <= this.watched.lastLayer;
  }

  /** Goes on from the selected state. The next comes with its own route, which may not lead here. */
  async follow(move: Move): Promise<void> {
    const { next, direction } = move;
    const { selection, solver } = this.watched;
    const walk = selection.walk.value;
    const isCurrent = this.moves.value?.state.key === selection.state.value?.key;
    if (!walk || !next || !isCurrent || !this.canFollow(move)) return;
    const soFar = upTo(walk.route, walk.target.value);
    const route = await solver.routeTo(next.key);
    if (route === undefined) return;
    await selection.follow(
      route,
      stepsOf(route),
      stepsOf(route === soFar + direction ? soFar : route),
    );
  }

  stepBy(steps: number): void {
    const walk = this.watched.selection.walk.value;
    if (walk) walk.stepBy(steps);
    else this.app.playback.stepBy(steps);
  }

  tick(seconds: number): void {
    this.watched.selection.walk.value?.tick(seconds);
  }
}

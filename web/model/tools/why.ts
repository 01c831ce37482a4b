// Why there is no answer: what was never reached, and what stood in the way.
import { computed, signal } from '@preact/signals';
import type { Obstacle } from '../../../lib/engine';
import type { Picture } from '../../../paint/picture';
import type { App } from '../app';
import { unreached } from '../../../lib/history';
import { query } from '../query';
import type { Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { describeRefusal, moveHighlights, showingState } from './showing';
import { StateList } from './state-list';

export class WhyTool implements Tool {
  readonly lastLayer: StateList;
  readonly obstacles = query(() => () => this.watched.solver.obstacles());
  readonly impasse = query(() => () => this.watched.solver.impasse());
  readonly inFocus = signal<Obstacle | undefined>(undefined);

  readonly caption = computed(() => {
    const words = this.app.settings.words.value;
    const move = this.inFocus.value?.move;
    return move && describeRefusal(words, move);
  });

  /** The open cells that no part of the mover has lain on: a flag for each cell, and how many. */
  readonly neverReached = computed(() => {
    const impasse = this.impasse.value;
    if (!impasse) return undefined;
    const { scene, history, view } = this.watched;
    const { solid } = view;
    const flags = new Uint8Array(history.firstLayer.length).map((_, cell) =>
      Number(
        history.firstLayer[cell] === unreached && !`${solid} `.includes(scene.scenery.charAt(cell)),
      ),
    );
    for (const cell of impasse.onlyCovered) flags[cell] = 0;
    return { flags, count: flags.reduce((sum, flag) => sum + flag, 0) };
  });

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    const { lastLayer } = watched;
    this.lastLayer = new StateList(watched, () => ({
      firstLayer: lastLayer,
      lastLayer,
      cell: undefined,
    }));
    app.playback.seek(lastLayer);
  }

  decorate(picture: Picture): Picture {
    const struck = { ...picture, struck: this.neverReached.value?.flags };
    const focus = this.inFocus.value;
    if (focus) return showingState(struck, focus.state, moveHighlights(focus.state, focus.move));
    const badges = (this.obstacles.value ?? []).flatMap(({ state, move }) =>
      moveHighlights(state, move, false),
    );
    return { ...struck, highlights: [...picture.highlights, ...badges] };
  }
}

// Why there is no answer: what was never reached, and what stood in the way.
import { computed, signal } from '@preact/signals';
import type { Obstacle } from '../../../lib/engine';
import type { Picture } from '../../paint/picture';
import { viewOf } from '../../puzzles';
import type { App } from '../app';
import { unreached } from '../history';
import { query } from '../query';
import type { Tool } from '../toolbox';
import type { WatchedCase } from '../watched-case';
import { describeRefusal, moveHighlights, showingState } from './showing';
import { StateList } from './state-list';

export class WhyTool implements Tool {
  readonly lastLayer: StateList;
  readonly obstacles = query(() => () => this.watched.solver.obstacles());
  readonly inFocus = signal<Obstacle | undefined>(undefined);

  readonly caption = computed(() => {
    const words = this.app.settings.words.value;
    const move = this.inFocus.value?.move;
    return move && describeRefusal(words, move);
  });

  readonly unreachedCells = computed(() => {
    const { scene, history, puzzle } = this.watched;
    const { solid } = viewOf(puzzle);
    return history.firstLayer.filter(
      (layer, cell) => layer === unreached && !solid.includes(scene.scenery.charAt(cell)),
    ).length;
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
    const struck = { ...picture, strikesUnreached: true };
    const focus = this.inFocus.value;
    if (focus) return showingState(struck, focus.state, moveHighlights(focus.state, focus.move));
    const badges = (this.obstacles.value ?? []).flatMap(({ state, move }) =>
      moveHighlights(state, move, false),
    );
    return { ...struck, highlights: [...picture.highlights, ...badges] };
  }
}

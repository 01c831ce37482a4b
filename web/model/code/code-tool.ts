// My code: the program's search beside the right one, at their first difference.
import { computed, effect, untracked } from '@preact/signals';
import type { State } from '../../../lib/engine';
import type { Difference } from '../../../lib/trace/difference';
import { isPointing } from '../../../paint/highlights';
import type { Highlight, Picture } from '../../../paint/picture';
import type { App } from '../app';
import type { Rival, Tool } from '../tool';
import { remembered } from '../tools/remembered';
import { showingState } from '../tools/showing';
import { Studio } from './studio';
import type { TracedCase } from './traced-case';

export const studioOf = remembered((app: App) => {
  const studio = new Studio(app);
  effect(() => {
    app.toolbox.isUnlisted.value =
      !studio.assignment.puzzle.value && !!studio.programs.text.value.trim();
  });
  return studio;
});

/** The state of the puzzle that a difference is about, and what should become of it. */
function byTheRules(difference: Difference): [State, Highlight[]] {
  switch (difference.kind) {
    case 'start':
      return [difference.start.state, [{ kind: 'lit', cell: difference.start.state.cell }]];
    case 'detour':
    case 'repeat':
      return [difference.state, [{ kind: 'lit', cell: difference.state.cell }]];
    case 'missing':
    case 'illegal': {
      const { before } = difference;
      const { way, next, refusal } =
        (difference.kind === 'missing'
          ? { ...difference, refusal: undefined }
          : difference.meant) ?? {};
      const marks: (Highlight | false | undefined)[] = [
        refusal && { kind: 'obstacle', cell: refusal.at },
        next && { kind: 'lit', cell: next.state.cell },
        way && isPointing(way) && { kind: refusal ? 'refused' : 'new', cell: before.cell, way },
      ];
      return [before, marks.filter((mark) => !!mark)];
    }
  }
}

export class CodeTool implements Tool {
  readonly studio: Studio;

  private readonly compared = computed(() => {
    const traced = this.studio.follower.traced.value;
    return traced?.program.isCompared ? traced : undefined;
  });
  /** Present while its layer is on show. */
  private readonly difference = computed(() => {
    const { comparison, focus } = this.compared.value?.shown ?? {};
    const { layer, playing } = this.app.playback;
    const isThere = focus?.state.layer === layer.value && !playing.value;
    return isThere && comparison?.outcome === 'differs' ? comparison.difference : undefined;
  });

  readonly rival = computed((): Rival | undefined => {
    const traced = this.compared.value;
    if (!traced) return undefined;
    const { history, charts, lastLayer, program } = traced;
    return {
      contest: undefined,
      history,
      charts,
      lastLayer,
      growing: false,
      captionAt: (layer) => program.captionAt(layer),
      titlesAt: (layer) => {
        const words = this.studio.words.value.search;
        return [
          {
            name: words.rules,
            counts: words.counts(this.app.watched?.history.visitedBy(layer) ?? 0),
            tone: 'good',
          },
          { name: words.mine, counts: words.counts(history.visitedBy(layer)), tone: 'bad' },
        ];
      },
      picture: (picture) => this.pictureOf(traced, picture),
    };
  });
  readonly caption = computed(() => this.rival.value?.captionAt(this.app.playback.layer.value));

  readonly dispose: () => void;

  constructor(private readonly app: App) {
    this.studio = studioOf(app);
    this.dispose = effect(() => {
      const traced = this.studio.follower.traced.value;
      if (traced) untracked(() => this.showDifference());
    });
  }

  /** A click that opened the inspector would end the comparison. */
  get press(): Tool['press'] {
    return this.compared.value && (() => undefined);
  }

  /** With none, the search plays from its start. */
  showDifference(): void {
    const layer = this.compared.value?.shown.focus?.state.layer;
    this.app.playback.reset(layer ?? 0, layer === undefined);
  }

  decorate(picture: Picture): Picture {
    const difference = this.difference.value;
    return difference ? showingState(picture, ...byTheRules(difference)) : picture;
  }

  private pictureOf({ view, history, shown: { focus } }: TracedCase, picture: Picture): Picture {
    const { heat } = picture;
    const label = heat?.label === 'arrows' ? 'nothing' : (heat?.label ?? 'nothing');
    const own: Picture = {
      ...picture,
      view,
      heat: heat && { ...heat, history, label },
      route: undefined,
    };
    const difference = this.difference.value;
    if (!difference || !focus) return own;
    const cell = difference.kind === 'missing' ? difference.next.state.cell : focus.state.cell;
    const from = focus.from ?? focus.state;
    const way =
      difference.kind === 'illegal'
        ? difference.meant?.way
        : difference.kind === 'missing'
          ? difference.way
          : undefined;
    const tone = difference.kind === 'missing' ? 'refused' : 'trying';
    const badges: Highlight[] =
      way && isPointing(way) ? [{ kind: tone, cell: from.cell, way }] : [];
    return showingState(own, from, [{ kind: 'obstacle', cell }, ...badges]);
  }
}

// What if: the case searched with a mistake, beside the right search.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Difference, State } from '../../../lib/engine';

import { wordMistake, wordRefusal, type Words } from '../../../catalogue';
import { excerpt } from '../../../lib/words/marks';
import type { Heat, Highlight, Picture } from '../../../paint/picture';
import { posing } from '../../../paint/view';
import type { App } from '../app';
import { arrivalsIn } from '../picture';
import { query } from '../query';
import type { Rival, Title, Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { Experiment } from './experiment';
import { Hunt } from './hunt';
import { fitted, type Menu } from './mistake-menu';
import { nameOfWay } from './showing';

const collapseSeconds = 1.6;

export function describeCause(
  words: Words,
  watched: WatchedCase,
  { cause, from, way, refusal }: Difference,
): string {
  const cell = watched.placeOf(from, words.board);
  const move = way ? words.whatIf.move(nameOfWay(words, way), cell) : '';
  return words.whatIf.causes[cause](move, refusal ? wordRefusal(words, refusal) : '');
}

export const describeOutputs = (words: Words, { outcome, watched }: Experiment): string =>
  words.whatIf.wrongDetail(excerpt(outcome.value?.output), excerpt(watched.answer.value?.output));

/** The move that is to blame, as one search took it: to a state, or nowhere. */
function showingCause(picture: Picture, difference: Difference, side: 'right' | 'wrong'): Picture {
  const { cause, from, way, refusal } = difference;
  const reached: State | undefined = difference[side];
  const isSkipped =
    side === 'right' ? cause === 'repeated' : cause === 'dropped' || cause === 'dearer';
  const highlights: Highlight[] = [];
  if (!reached && refusal) highlights.push({ kind: 'obstacle', cell: refusal.at });
  if (way) {
    const kind = reached ? (isSkipped ? 'seen' : 'new') : 'refused';
    highlights.push({ kind, cell: from.cell, way });
  }
  return {
    ...picture,
    pose: posing(reached ?? from),
    showsState: true,
    route: undefined,
    highlights: [...picture.highlights, ...highlights],
  };
}

export class WhatIfTool implements Tool {
  readonly menu = query(() => async (): Promise<Menu> => ({
    fields: await this.watched.solver.keyFields(),
    slips: this.app.workspace.summary.value?.kind.slips ?? [],
    hasVisitedSet: !this.watched.isWeighted,
  }));
  readonly mistake = computed(
    () => this.menu.value && fitted(this.app.toolbox.mistake.value, this.menu.value),
  );
  readonly experiment = signal<Experiment | undefined>(undefined);
  readonly difference = computed(() => this.experiment.value?.compared.value?.difference);
  readonly hunt: Hunt;
  private readonly collapse = signal(1);
  /** The floors fall together once they are there to be seen. */
  readonly moving = computed(
    () =>
      this.collapse.value < 1 &&
      this.app.look.view.value === 'floors' &&
      !!this.experiment.value?.charts.building.value &&
      !!this.watched.charts.building.value,
  );

  private readonly rightRoute = query(() => {
    const moves = this.watched.answer.value?.moves;
    return moves === undefined ? undefined : () => this.watched.solver.cellsAlong(moves);
  });

  readonly rival = computed((): Rival | undefined => {
    const experiment = this.experiment.value;
    if (!experiment) return undefined;
    const { history, mistake, charts } = experiment;
    const outcome = experiment.outcome.value;
    // Of a search that goes on and on, the layers near the right one's are enough.
    const furthest = outcome?.output === undefined ? 2 * this.watched.lastLayer + 10 : Infinity;
    return {
      contest: mistake,
      history,
      charts,
      collapse: this.collapse,
      lastLayer: Math.min(history.layerCount.value - 1, furthest),
      growing: !outcome,
      captionAt: (layer) => this.captionAt(layer),
      titlesAt: (layer, standsAlone) => this.titlesAt(experiment, layer, standsAlone),
      picture: (picture) =>
        this.side(
          { ...picture, heat: picture.heat && this.wrongHeat(experiment, picture.heat) },
          'wrong',
          outcome?.routeCells,
        ),
    };
  });

  readonly caption = computed(() => this.captionAt(this.app.playback.layer.value));

  private readonly stop: () => void;

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    this.hunt = new Hunt(app, watched);
    this.stop = effect(() => {
      const mistake = this.mistake.value;
      if (!mistake || watched.answer.value?.output === undefined) return;
      const experiment = new Experiment(watched, mistake);
      untracked(() => void this.conduct(experiment));
      return () => experiment.cancel();
    });
  }

  decorate(picture: Picture): Picture {
    return this.side(picture, 'right', this.rightRoute.value);
  }

  press(): void {
    // A click that opened the inspector would end the comparison.
  }

  showDifference(): void {
    this.app.playback.seek(this.difference.value?.layer ?? Infinity);
  }

  tick(seconds: number): void {
    this.collapse.value = Math.min(1, this.collapse.value + seconds / collapseSeconds);
  }

  dispose(): void {
    this.stop();
    this.hunt.cancel();
    void this.watched.solver.releaseTool();
  }

  private async conduct(experiment: Experiment): Promise<void> {
    const { toolbox, playback } = this.app;
    const keepsLayer = toolbox.keepsLayer || this.app.presenting.value;
    toolbox.keepsLayer = false;
    playback.playing.value = false;
    this.hunt.cancel();
    this.collapse.value = this.app.settings.reducedMotion.value ? 1 : 0;
    this.experiment.value = experiment;
    await experiment.run();
    if (experiment.compared.value && !keepsLayer) this.showDifference();
  }

  private wrongHeat({ history, charts }: Experiment, heat: Heat): Heat {
    // A mistake may put several states where the right search has one.
    const label = heat.label === 'distance' && history.most.onCell > 1 ? 'count' : heat.label;
    return {
      ...heat,
      history,
      label,
      arrivalAt: heat.arrivalAt && arrivalsIn(charts, this.watched),
    };
  }

  private titlesAt(
    { history, mistake }: Experiment,
    layer: number,
    standsAlone: boolean,
  ): [Title, Title] {
    const words = this.app.settings.words.value;
    const countsOf = (of: typeof history): string =>
      words.whatIf.counts(of.sizes[layer] ?? 0, of.visitedBy(layer));
    return [
      { name: words.whatIf.right, counts: countsOf(this.watched.history), tone: 'good' },
      {
        name: standsAlone ? wordMistake(words, mistake) : words.whatIf.wrong,
        counts: countsOf(history),
        tone: 'bad',
      },
    ];
  }

  private captionAt(layer: number): string {
    const words = this.app.settings.words.value;
    const experiment = this.experiment.value;
    const difference = this.difference.value;
    if (!experiment?.compared.value) return words.whatIf.searching;
    if (layer === difference?.layer) return describeCause(words, this.watched, difference);
    if (experiment.finding.value === 'wrong' && layer >= this.app.playback.lastLayer.value) {
      return words.input.lead(words.whatIf.wrong) + describeOutputs(words, experiment);
    }
    if (!difference && this.watched.isWeighted) return words.list.layer(layer);
    if (difference?.costsAnswer) return words.whatIf.costs(layer, difference.layer);
    if (!difference || layer < difference.layer) return words.whatIf.agree(layer);
    return words.whatIf.parted(layer, difference.layer);
  }

  private side(picture: Picture, side: 'right' | 'wrong', cells: Uint32Array | undefined): Picture {
    const { layer = 0 } = picture.heat ?? {};
    const difference = this.difference.value;
    // In passing, one state would only flash.
    if (layer === difference?.layer && !this.app.playback.playing.value)
      return showingCause(picture, difference, side);
    return {
      ...picture,
      route: cells && layer >= cells.length - 1 ? { cells, drawn: 1 } : undefined,
    };
  }
}

// What if: the case searched with a mistake, beside the right search.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Difference, State } from '../../../lib/engine';
import { asInput } from '../../../lib/generate';
import { wordRefusal, type Words } from '../../../catalogue';
import { excerpt } from '../../../lib/words/marks';
import type { Highlight, Picture } from '../../../paint/picture';
import { still } from '../../../paint/view';
import type { App } from '../app';
import { query, runJob } from '../query';
import type { Rival, Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { Experiment } from './experiment';
import { fitted, type Menu } from './mistake-menu';
import { nameOfWay } from './showing';

export function describeCause(
  words: Words,
  watched: WatchedCase,
  { cause, from, way, refusal }: Difference,
): string {
  const cell = watched.nameOf(from.cell, words.board);
  const move = way ? words.whatIf.move(nameOfWay(words, way), cell) : '';
  return words.whatIf.causes[cause](move, refusal ? wordRefusal(words, refusal) : '');
}

export const describeOutputs = (words: Words, { outcome, watched }: Experiment): string =>
  words.whatIf.wrongDetail(excerpt(outcome.value?.output), excerpt(watched.answer.value?.output));

/** The move that is to blame, as one search took it: to a state, or nowhere. */
function showingCause(picture: Picture, difference: Difference, side: 'right' | 'wrong'): Picture {
  const { cause, from, way, refusal } = difference;
  const reached: State | undefined = difference[side];
  const isSkipped = cause === (side === 'right' ? 'repeated' : 'dropped');
  const highlights: Highlight[] = [];
  if (!reached && refusal) highlights.push({ kind: 'obstacle', cell: refusal.at });
  if (way) {
    const kind = reached ? (isSkipped ? 'seen' : 'new') : 'refused';
    highlights.push({ kind, cell: from.cell, way });
  }
  return {
    ...picture,
    pose: still((reached ?? from).pieces),
    showsState: true,
    route: undefined,
    highlights: [...picture.highlights, ...highlights],
  };
}

export class WhatIfTool implements Tool {
  readonly menu = query(() => async (): Promise<Menu> => ({
    fields: await this.watched.solver.keyFields(),
    slips: this.app.workspace.summary.value?.kind.slips ?? [],
  }));
  readonly mistake = computed(
    () => this.menu.value && fitted(this.app.toolbox.mistake.value, this.menu.value),
  );
  readonly experiment = signal<Experiment | undefined>(undefined);
  readonly difference = computed(() => this.experiment.value?.compared.value?.difference);
  readonly hunt = signal<'hunting' | 'not found' | undefined>(undefined);

  private readonly rightRoute = query(() => {
    const moves = this.watched.answer.value?.moves;
    return moves === undefined ? undefined : () => this.watched.solver.cellsAlong(moves);
  });

  readonly rival = computed((): Rival | undefined => {
    const experiment = this.experiment.value;
    if (!experiment) return undefined;
    const { history, mistake } = experiment;
    const outcome = experiment.outcome.value;
    // Of a search that goes on and on, the layers near the right one's are enough.
    const furthest = outcome?.output === undefined ? 2 * this.watched.lastLayer + 10 : Infinity;
    return {
      mistake,
      history,
      lastLayer: Math.min(history.layerCount.value - 1, furthest),
      growing: !outcome,
      captionAt: (layer) => this.captionAt(layer),
      picture: (picture) =>
        this.side(
          { ...picture, heat: picture.heat && { ...picture.heat, history } },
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

  /** Puts a small case that exposes the mistake on the board, or cancels the hunt for one. */
  async toggleHunt(): Promise<void> {
    const { hunt, app, watched } = this;
    const mistake = this.mistake.value;
    const judge = app.workspace.summary.value?.kind.judge;
    hunt.value = hunt.value === 'hunting' ? undefined : 'hunting';
    if (!mistake || !judge) return;
    const isStale = (): boolean => hunt.value !== 'hunting';
    const job = await runJob(() => watched.solver.findExposing(mistake), isStale);
    const text = job?.result && asInput(judge, [job.result.text]);
    if (text) app.add({ text, puzzle: judge.id, isMade: true });
    else if (job) hunt.value = 'not found';
  }

  dispose(): void {
    this.stop();
    this.hunt.value = undefined;
    void this.watched.solver.releaseTool();
  }

  private async conduct(experiment: Experiment): Promise<void> {
    const { toolbox, playback } = this.app;
    const keepsLayer = toolbox.keepsLayer || this.app.presenting.value;
    toolbox.keepsLayer = false;
    playback.playing.value = false;
    this.hunt.value = undefined;
    this.experiment.value = experiment;
    await experiment.run();
    if (experiment.compared.value && !keepsLayer) this.showDifference();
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
    if (!difference || layer < difference.layer) return words.whatIf.agree(layer);
    return words.whatIf.parted(layer, difference.layer);
  }

  private side(picture: Picture, side: 'right' | 'wrong', cells: Uint32Array | undefined): Picture {
    const { layer = 0, linger = 0 } = picture.heat ?? {};
    const difference = this.difference.value;
    if (layer === difference?.layer && linger === 0) return showingCause(picture, difference, side);
    return {
      ...picture,
      route: cells && layer >= cells.length - 1 ? { cells, drawn: 1 } : undefined,
    };
  }
}

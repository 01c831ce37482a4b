// Race: another method beside breadth-first search, both visiting states at the same rate.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Runner } from '../../../lib/engine/limits';
import { stepsOf } from '../../../lib/engine/route';
import type { Picture } from '../../../paint/picture';
import type { Tally } from '../../worker/racing';
import type { App } from '../app';
import { query, untilDone } from '../query';
import type { Rival, Title, Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { Contender } from './contender';
import { Hunt } from './hunt';

export const stepsIn = ({ answer }: Tally): number | undefined =>
  answer?.moves === undefined ? undefined : stepsOf(answer.moves);

export class RaceTool implements Tool {
  readonly runners = query(() => () => this.watched.solver.runners());
  readonly runner = computed(() => {
    const offered = this.runners.value ?? [];
    return offered.find((each) => each === this.app.toolbox.runner.value) ?? offered[0];
  });
  readonly contender = signal<Contender | undefined>(undefined);
  /** The figures of each method that has been run. */
  readonly tallies = signal<Partial<Record<Runner, Tally>>>({});
  readonly hunt: Hunt;

  /** That of breadth-first search. */
  readonly own = computed((): Tally | undefined => {
    const answer = this.watched.answer.value;
    return (
      answer && { states: answer.states, answer: answer.output === undefined ? undefined : answer }
    );
  });

  private readonly ownRoute = query(() => {
    const moves = this.watched.answer.value?.moves;
    return moves === undefined ? undefined : () => this.watched.solver.cellsAlong(moves);
  });

  readonly rival = computed((): Rival | undefined => {
    const contender = this.contender.value;
    return (
      contender && {
        ...contender.rival,
        captionAt: (tick) => this.captionAt(contender, tick),
        titlesAt: (tick) => this.titlesAt(contender, tick),
      }
    );
  });

  readonly caption = computed(() => this.rival.value?.captionAt(this.app.playback.layer.value));

  private readonly stop: () => void;
  private readonly hasTakenMap: boolean;
  private readonly viewBefore;

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    const { look } = app;
    this.hunt = new Hunt(app, watched);
    // Where the map is on show it is the view that tells methods apart.
    this.viewBefore = look.view.value;
    this.hasTakenMap = look.isBeside.value && !app.toolbox.keepsLayer;
    if (this.hasTakenMap) look.choose({ view: 'map' });
    this.stop = effect(() => {
      const runner = this.runner.value;
      if (!runner || !watched.answer.value) return;
      const contender = new Contender(watched, runner);
      untracked(() => void this.conduct(contender));
      return () => contender.cancel();
    });
  }

  decorate(picture: Picture): Picture {
    const cells = this.ownRoute.value;
    const hasEnded = (picture.heat?.layer ?? 0) >= this.watched.lastLayer;
    return this.contender.value
      ? { ...picture, route: cells && hasEnded ? { cells, drawn: 1 } : undefined }
      : picture;
  }

  press(): void {
    // A click that opened the inspector would end the race.
  }

  stepThrough(): void {
    this.app.toolbox.stepped.value = this.runner.value;
    this.app.playback.reset(0, false);
    this.app.toolbox.open.value = 'steps';
  }

  dispose(): void {
    const { look } = this.app;
    this.stop();
    this.hunt.cancel();
    this.contender.value = undefined;
    const isUntouched = this.hasTakenMap && look.chosenView(this.watched.puzzle) === 'map';
    if (isUntouched) look.choose({ view: this.viewBefore }, this.watched.puzzle);
    void this.watched.solver.releaseTool();
  }

  private async conduct(contender: Contender): Promise<void> {
    const { toolbox, playback, presenting, settings } = this.app;
    const { keepsLayer } = toolbox;
    const isStale = (): boolean => this.contender.value !== contender;
    toolbox.keepsLayer = false;
    this.hunt.cancel();
    if (!keepsLayer) playback.reset(0, false);
    this.contender.value = contender;
    await contender.run();
    if (isStale() || !contender.lap.value) return;
    if (!keepsLayer && !presenting.value)
      playback.reset(settings.reducedMotion.value ? Infinity : 0, !settings.reducedMotion.value);
    this.tallies.value = { ...this.tallies.value, [contender.runner]: contender.lap.value };
    for (const runner of this.runners.value ?? []) {
      const tally =
        this.tallies.value[runner] ??
        (await untilDone(() => this.watched.solver.tally(runner), isStale));
      if (isStale()) return;
      this.tallies.value = { ...this.tallies.value, [runner]: tally };
    }
  }

  private titlesAt({ runner, history, lap, lastTick }: Contender, tick: number): [Title, Title] {
    const { race: words, methods } = this.app.settings.words.value;
    const titleOf = (name: string, visited: number, ended: Tally | undefined): Title => ({
      name,
      counts: [words.visited(visited), ended && words.outcome(!!ended.answer, stepsIn(ended))]
        .filter(Boolean)
        .join(' · '),
      tone: '',
    });
    const { watched } = this;
    return [
      titleOf(
        methods.bfs,
        watched.history.visitedBy(tick),
        tick >= watched.lastLayer ? this.own.value : undefined,
      ),
      titleOf(methods[runner], history.visitedBy(tick), tick >= lastTick ? lap.value : undefined),
    ];
  }

  private captionAt({ runner, lap: { value: lap }, lastTick }: Contender, tick: number): string {
    const { race: words, methods } = this.app.settings.words.value;
    const [name, own] = [methods[runner], this.own.value];
    if (!lap || !own) return words.searching;
    if (tick < lastTick)
      return tick < this.watched.lastLayer
        ? words.level
        : own.answer
          ? words.behind(name)
          : words.ownStopped(name);
    if (!lap.answer) return words.stopped(name, lap.states);
    if (tick < this.watched.lastLayer || !own.answer) return words.ahead(name, lap.states);
    const [steps, least] = [stepsIn(lap), stepsIn(own)];
    if (steps === undefined || least === undefined)
      return words.noWay(name, lap.states, own.states);
    const late = own.answer.tooLate ? ` ${words.tooLate}` : '';
    return (
      (steps === least
        ? words.asShort(name, lap.states, own.states)
        : words.longer(name, steps, least)) + late
    );
  }
}

// Single steps: a method's loop, forwards and backwards. A place in it is a turn and a beat
// within it, so nothing has to be undone.
import { batch, computed, effect, signal, untracked } from '@preact/signals';

import type { Runner } from '../../../lib/engine/limits';
import type { Highlight, Picture } from '../../../paint/picture';
import type { App } from '../app';
import { query, untilDone } from '../query';
import type { Rival, Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { Contender } from './contender';
import { footprintsOf, mostFollowedTurns } from './footprints';
import { breadthFirst, cheapestFirst, otherMethod, type Loop } from './loops';
import { isFinal, type Moment } from './moments';
import { remembered } from './remembered';
import { moveHighlights, showingState } from './showing';

export const mostStates = 2_000_000;

const beatsPerSecond = 3;
// Past that of any turn, and a number that a link can hold.
const mostBeats = 1000;

interface Place {
  position: number;
  /** May lie past the turn's last beat, which it then stands for. */
  beat: number;
}

/** Where the viewer has moved to. Merely opening the tool leaves no place to come back to. */
const memoryOf = remembered<WatchedCase, Partial<Record<Loop['name'], Place>>>(() => ({}));

export class StepsTool implements Tool {
  readonly running = signal(false);
  readonly moving = this.running;

  private readonly place = signal<Place>({ position: 0, beat: 0 });
  private readonly position = computed(() => this.place.value.position);
  /** The layer that was on show, if the tool has gone back to its own place instead. */
  private readonly layerLeft = signal<number | undefined>(undefined);
  /** The last moments of each loop's first turns. */
  private readonly turnEnds = new WeakMap<Loop, Moment[]>();
  private secondsOwed = 0;
  private readonly stops: (() => void)[];

  readonly runners = query(() => () => this.watched.solver.runners());
  /** The method that is asked for, if this case offers it. */
  readonly wanted = computed((): Runner | 'bfs' | undefined => {
    const stepped = this.app.toolbox.stepped.value;
    return stepped
      ? this.runners.value && (this.runners.value.includes(stepped) ? stepped : 'bfs')
      : 'bfs';
  });
  /** Absent while another method is run to its end, which the seek bar needs. */
  readonly loop = signal<Loop | undefined>(undefined);

  readonly rival = computed((): Rival | undefined => {
    const contender = this.loop.value?.contender;
    if (!contender) return undefined;
    const { methods, race } = this.app.settings.words.value;
    const titleAt = (tick: number) => ({
      name: methods[contender.runner],
      counts: race.visited(contender.history.visitedBy(tick)),
      tone: '' as const,
    });
    return {
      ...contender.rival,
      isAlone: true,
      captionAt: (tick) => `${titleAt(tick).name} · ${titleAt(tick).counts}`,
      titlesAt: (tick) => [titleAt(tick), titleAt(tick)],
    };
  });

  private readonly goalLayer = computed(() => this.loop.value?.endLayer());

  /** The loop returns on pushing the goal, so in the goal's layer the board shows the search's end. */
  readonly hasReturned = computed(() => this.layerAt(this.position.value) === this.goalLayer.value);

  private readonly turn = query(() => {
    const position = this.position.value;
    const loop = this.loop.value;
    if (!loop || position >= mostStates || this.hasReturned.value) return undefined;
    return async (isStale) => {
      await this.catchUp(loop, position, isStale);
      const moments = await untilDone(() => loop.momentsAt(position), isStale);
      const outOfMemory = moments === 'out of memory';
      return moments && { loop, position, moments: outOfMemory ? [] : moments, outOfMemory };
    };
  });

  private readonly currentTurn = computed(() => {
    const turn = this.turn.value;
    return turn?.loop === this.loop.value && turn?.position === this.position.value
      ? turn
      : undefined;
  });

  readonly obstacle = computed(() => {
    if (this.hasReturned.value) return this.goalLayer.value === 0 ? 'nothing to do' : undefined;
    const isTooLarge = this.position.value >= mostStates || this.turn.value?.outOfMemory;
    return isTooLarge ? 'too large' : undefined;
  });

  /** The loop has to be run up to a layer before it can begin there. */
  readonly waiting = computed(() => !this.hasReturned.value && !this.currentTurn.value);

  private shown: Moment | undefined;
  private shownTurn = 0;
  readonly moment = computed(() => {
    const turn = this.currentTurn.value;
    // The last moment stays until the next turn has come.
    if (turn) {
      this.shownTurn = turn.position;
      this.shown = turn.moments[Math.min(this.place.value.beat, turn.moments.length - 1)];
    }
    return !this.loop.value || this.obstacle.value || this.hasReturned.value
      ? undefined
      : this.shown;
  });
  readonly line = computed(() => {
    if (!this.hasReturned.value) return this.moment.value?.line;
    return this.watched.answer.value?.moves === undefined ? 'impossible' : 'goal';
  });
  readonly finished = computed(() => isFinal(this.line.value));
  /** A layer that the viewer may well want to start from instead. */
  readonly suggestedLayer = computed(
    () => this.layerLeft.value ?? (this.finished.value ? 0 : undefined),
  );

  readonly queue = query(() => {
    const [moment, loop] = [this.moment.value, this.loop.value];
    return moment && loop && (() => loop.waitingAt(moment));
  });

  private readonly footprints = computed(() => {
    const [moment, loop] = [this.moment.value, this.loop.value];
    const ends = loop && this.turnEnds.get(loop);
    if (!moment || !ends || ends.length < this.shownTurn) return undefined;
    return footprintsOf(this.watched, [...ends.slice(0, this.shownTurn), moment]);
  });

  readonly counts = computed(() => {
    const moment = this.moment.value;
    if (moment) return { frontier: moment.waiting, visited: moment.visited };
    const history = this.rival.value?.history;
    return history && { frontier: 0, visited: history.visitedBy(this.app.playback.layer.value) };
  });

  readonly caption = computed(() => {
    const moment = this.moment.value;
    if (!moment) return this.rival.value?.captionAt(this.app.playback.layer.value);
    return this.loop.value?.describe(this.app.settings.words.value, moment);
  });

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    const { playback } = app;
    playback.playing.value = false;
    const choosing = effect(() => {
      const name = this.wanted.value;
      const contender =
        name && name !== 'bfs' && watched.answer.value ? new Contender(watched, name) : undefined;
      untracked(() => {
        this.loop.value = undefined;
        if (name === 'bfs')
          this.begin((watched.isWeighted ? cheapestFirst : breadthFirst)(watched));
        void contender
          ?.run()
          .then(() => contender.lap.value && this.begin(otherMethod(watched, contender)));
      });
      return () => contender?.cancel();
    });
    const following = effect(() => {
      const sought = playback.layer.value;
      untracked(() => {
        if (this.loop.value && sought !== this.layerAt(this.position.value))
          this.moveTo(this.startOf(sought));
      });
    });
    this.stops = [choosing, following];
  }

  decorate(picture: Picture): Picture {
    const moment = this.moment.value;
    if (!moment) return picture;
    const { state, move, judged, line } = moment;
    const highlights = judged.flatMap((each) => moveHighlights(state, each, each === move));
    const trying: Highlight[] =
      move && line === 'try' ? [{ kind: 'trying', cell: state.cell, way: move.way }] : [];
    const footprints = this.app.look.view.value === 'board' ? this.footprints.value : undefined;
    const heat = picture.heat && { ...picture.heat, footprints };
    return showingState({ ...picture, heat }, state, [...highlights, ...trying]);
  }

  stepBy(steps: number): void {
    this.stepFrom(this.place.value.beat, steps);
  }

  /** On to the next pop, or to the end if that comes first. */
  skipTurn(): void {
    this.stepFrom(Infinity, 1);
  }

  startFrom(layer: number): void {
    this.moveTo(this.startOf(layer));
  }

  tick(seconds: number): void {
    this.secondsOwed += seconds * this.app.playback.speed.value;
    if (this.secondsOwed < 1 / beatsPerSecond) return;
    this.secondsOwed = 0;
    if (this.finished.value || this.obstacle.value) this.running.value = false;
    else this.stepBy(1);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    void this.watched.solver.releaseTool();
  }

  /** Asks for the turns before this one, where the board can follow them. */
  private async catchUp(loop: Loop, position: number, isStale: () => boolean): Promise<void> {
    if (loop.contender || !this.watched.isStateACell || position > mostFollowedTurns) return;
    const ends = this.turnEnds.get(loop) ?? [];
    this.turnEnds.set(loop, ends);
    for (let turn = ends.length; turn < position && !isStale(); turn++) {
      const moments = await untilDone(() => loop.momentsAt(turn), isStale);
      const last = Array.isArray(moments) && moments.at(-1);
      if (!last) return;
      ends[turn] = last;
    }
  }

  private begin(loop: Loop): void {
    const { playback } = this.app;
    batch(() => {
      this.shown = this.layerLeft.value = undefined;
      this.loop.value = loop;
      const layer = playback.layer.value;
      const kept = this.keptPlace(loop);
      this.show(kept ?? this.openingPlace());
      const hasGoneBack = kept && playback.layer.value !== layer;
      if (hasGoneBack && layer < (this.goalLayer.value ?? Infinity)) this.layerLeft.value = layer;
    });
  }

  /** A presentation never jumps, since the place that was kept may give the answer away. */
  private keptPlace({ name }: Loop): Place | undefined {
    const place = memoryOf(this.watched)[name];
    const jumps = place && this.layerAt(place.position) !== this.app.playback.layer.value;
    return jumps && this.app.presenting.value ? undefined : place;
  }

  /** Whoever opens the tool wants to step, which the goal's layer is too late for. A link means its layer. */
  private openingPlace(): Place {
    const { playback, toolbox } = this.app;
    const layer = playback.layer.value;
    const { keepsLayer, step } = toolbox;
    toolbox.keepsLayer = false;
    if (keepsLayer && step && this.layerAt(step.position) === layer) return step;
    return this.startOf(layer === this.goalLayer.value && !keepsLayer ? layer - 1 : layer);
  }

  private stepFrom(from: number, steps: number): void {
    const turn = this.currentTurn.value;
    const position = this.position.value;
    if (this.hasReturned.value && steps < 0) this.startFrom(this.layerAt(position) - 1);
    if (!turn) return;
    // Or the seek bar might go on playing, or following a search, and take the loop with it.
    this.app.playback.seek(this.app.playback.layer.value);
    const lastBeat = turn.moments.length - 1;
    const beat = Math.min(from, lastBeat) + steps;
    if (beat < 0) {
      if (position > 0) this.moveTo({ position: position - 1, beat: Infinity });
    } else if (beat <= lastBeat || isFinal(turn.moments[lastBeat]?.line)) {
      this.moveTo({ position, beat });
    } else {
      this.moveTo({ position: position + 1, beat: 0 });
    }
  }

  private moveTo(place: Place): void {
    memoryOf(this.watched)[this.loop.value?.name ?? 'bfs'] = place;
    this.layerLeft.value = undefined;
    this.show(place);
  }

  /** The seek bar and the loop follow each other. */
  private show(place: Place): void {
    const { playback } = this.app;
    const layer = this.layerAt(place.position);
    batch(() => {
      this.place.value = place;
      this.app.toolbox.step = { ...place, beat: Math.min(place.beat, mostBeats) };
      if (layer !== playback.layer.value) playback.reset(layer, false);
    });
  }

  private startOf(layer: number): Place {
    return { position: this.loop.value?.firstTurnOf(Math.max(0, layer)) ?? 0, beat: 0 };
  }

  private layerAt(position: number): number {
    return this.loop.value?.layerAt(position) ?? 0;
  }
}

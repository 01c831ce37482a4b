// Single steps: the textbook loop, forwards and backwards. A place in it is a position in the queue
// and a beat within that state's turn, so nothing has to be undone.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { bisectRight } from 'd3-array';
import { stepsOf } from '../../../lib/engine/route';
import type { Highlight, Picture } from '../../../paint/picture';
import type { App } from '../app';
import { query, untilDone } from '../query';
import type { Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { describe, isFinal, momentsOf, type Moment } from './moments';
import { remembered } from './remembered';
import { moveHighlights, showingState } from './showing';

export const mostStates = 2_000_000;
const frontShown = 9;
const backShown = 6;
const beatsPerSecond = 3;

interface Place {
  position: number;
  /** May lie past the turn's last beat, which it then stands for. */
  beat: number;
}

/** Where the viewer has moved to. Merely opening the tool leaves no place to come back to. */
const memoryOf = remembered<WatchedCase, { place?: Place }>(() => ({}));

export class StepsTool implements Tool {
  readonly running = signal(false);
  readonly moving = this.running;

  private readonly place = signal<Place>({ position: 0, beat: 0 });
  private readonly position = computed(() => this.place.value.position);
  /** The layer that was on show, if the tool has gone back to its own place instead. */
  private readonly layerLeft = signal<number | undefined>(undefined);
  private secondsOwed = 0;
  private readonly stopFollowing: () => void;

  private readonly goalLayer = computed(() => {
    const route = this.watched.answer.value?.moves;
    return route === undefined ? undefined : stepsOf(route);
  });
  /** The loop returns on pushing the goal, so in the goal's layer the board shows the search's end. */
  readonly hasReturned = computed(() => this.layerAt(this.position.value) === this.goalLayer.value);

  private readonly turn = query(() => {
    const position = this.position.value;
    if (position >= mostStates || this.hasReturned.value) return undefined;
    return async (isStale) => {
      const turns = await untilDone(() => this.watched.solver.turns(position, 1), isStale);
      const turn = turns === 'out of memory' ? undefined : turns?.[0];
      const moments = turn ? momentsOf(turn, position) : [];
      return turns && { position, moments, outOfMemory: turns === 'out of memory' };
    };
  });

  readonly obstacle = computed(() => {
    if (this.hasReturned.value) return this.goalLayer.value === 0 ? 'nothing to do' : undefined;
    const isTooLarge = this.position.value >= mostStates || this.turn.value?.outOfMemory;
    return isTooLarge ? 'too large' : undefined;
  });

  /** The loop has to be run up to a layer before it can begin there. */
  readonly waiting = computed(
    () => !this.hasReturned.value && this.turn.value?.position !== this.position.value,
  );

  private shown: Moment | undefined;
  readonly moment = computed(() => {
    const turn = this.turn.value;
    // The last moment stays until the next turn has come.
    if (turn?.position === this.position.value) {
      this.shown = turn.moments[Math.min(this.place.value.beat, turn.moments.length - 1)];
    }
    return this.obstacle.value || this.hasReturned.value ? undefined : this.shown;
  });
  readonly line = computed(() => (this.hasReturned.value ? 'goal' : this.moment.value?.line));
  readonly finished = computed(() => isFinal(this.line.value));
  /** A layer that the viewer may well want to start from instead. */
  readonly suggestedLayer = computed(
    () => this.layerLeft.value ?? (this.finished.value ? 0 : undefined),
  );

  /** The two ends of the queue, and how many states lie between them. */
  readonly queue = query(() => {
    const moment = this.moment.value;
    if (!moment) return undefined;
    const { head, tail } = moment;
    const frontEnd = Math.min(tail, head + frontShown);
    const backStart = Math.max(frontEnd, tail - backShown);
    const { solver } = this.watched;
    return async () => ({
      front: await solver.queue(head, frontEnd),
      between: backStart - frontEnd,
      back: await solver.queue(backStart, tail),
    });
  });

  readonly counts = computed(() => {
    const moment = this.moment.value;
    return moment && { frontier: moment.tail - moment.head, visited: moment.tail };
  });

  readonly caption = computed(() => {
    const moment = this.moment.value;
    return moment && describe(this.app.settings.words.value, moment, this.watched.answer.value);
  });

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    const { playback } = app;
    const layer = playback.layer.value;
    playback.playing.value = false;
    const kept = this.keptPlace();
    this.show(kept ?? this.openingPlace());
    const hasGoneBack = kept && playback.layer.value !== layer;
    if (hasGoneBack && layer < (this.goalLayer.value ?? Infinity)) this.layerLeft.value = layer;
    this.stopFollowing = effect(() => {
      const sought = playback.layer.value;
      untracked(() => {
        if (sought !== this.layerAt(this.position.value)) this.moveTo(this.startOf(sought));
      });
    });
  }

  decorate(picture: Picture): Picture {
    const moment = this.moment.value;
    if (!moment) return picture;
    const { state, move, judged, line } = moment;
    const highlights = judged.flatMap((each) => moveHighlights(state, each, each === move));
    const trying: Highlight[] =
      move && line === 'try' ? [{ kind: 'trying', cell: state.cell, way: move.way }] : [];
    return showingState(picture, state, [...highlights, ...trying]);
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
    this.stopFollowing();
    void this.watched.solver.releaseTool();
  }

  /** A presentation never jumps, since the place that was kept may give the answer away. */
  private keptPlace(): Place | undefined {
    const { place } = memoryOf(this.watched);
    const jumps = place && this.layerAt(place.position) !== this.app.playback.layer.value;
    return jumps && this.app.presenting.value ? undefined : place;
  }

  /** Whoever opens the tool wants to step, which the goal's layer is too late for. A link means its layer. */
  private openingPlace(): Place {
    const { playback, toolbox } = this.app;
    const layer = playback.layer.value;
    const { keepsLayer } = toolbox;
    toolbox.keepsLayer = false;
    return this.startOf(layer === this.goalLayer.value && !keepsLayer ? layer - 1 : layer);
  }

  private stepFrom(from: number, steps: number): void {
    const turn = this.turn.value;
    const position = this.position.value;
    if (this.hasReturned.value && steps < 0) this.startFrom(this.layerAt(position) - 1);
    if (turn?.position !== position) return;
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
    memoryOf(this.watched).place = place;
    this.layerLeft.value = undefined;
    this.show(place);
  }

  /** The seek bar and the loop follow each other. */
  private show(place: Place): void {
    const { playback } = this.app;
    const layer = this.layerAt(place.position);
    batch(() => {
      this.place.value = place;
      if (layer !== playback.layer.value) playback.reset(layer, false);
    });
  }

  private startOf(layer: number): Place {
    return { position: this.watched.history.visitedBy(layer - 1), beat: 0 };
  }

  private layerAt(position: number): number {
    return Math.min(bisectRight(this.watched.history.visited, position), this.watched.lastLayer);
  }
}

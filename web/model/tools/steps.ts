// Single steps: the textbook loop, forwards and backwards. A place in it is a position in the queue
// and a beat within that state's turn, so nothing has to be undone.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Highlight, Picture } from '../../paint/picture';
import type { App } from '../app';
import { query, untilDone } from '../query';
import type { Tool } from '../toolbox';
import type { WatchedCase } from '../watched-case';
import { describe, momentsOf, type Moment } from './moments';
import { directionOfMove, moveHighlights, showingState } from './showing';

export const mostStates = 2_000_000;
const frontShown = 9;
const backShown = 6;
const beatsPerSecond = 3;

export class StepsTool implements Tool {
  readonly running = signal(false);
  readonly moving = this.running;

  private readonly position = signal(0);
  /** May lie past the turn's last beat, which it then stands for. */
  private readonly beat = signal(0);
  private secondsOwed = 0;
  private readonly stops: (() => void)[];

  private readonly turn = query(() => {
    const position = this.position.value;
    if (position >= mostStates) return undefined;
    return async (isStale) => {
      const turns = await untilDone(() => this.watched.solver.turns(position, 1), isStale);
      const turn = turns === 'out of memory' ? undefined : turns?.[0];
      const moments = turn ? momentsOf(turn, position) : [];
      return turns && { position, moments, outOfMemory: turns === 'out of memory' };
    };
  });

  readonly obstacle = computed(() => {
    if (this.position.value >= mostStates || this.turn.value?.outOfMemory) return 'too large';
    return this.turn.value?.moments.length === 0 ? 'nothing to do' : undefined;
  });

  /** The loop has to be run up to a layer before it can begin there. */
  readonly waiting = computed(() => this.turn.value?.position !== this.position.value);

  private shown: Moment | undefined;
  readonly moment = computed(() => {
    const turn = this.turn.value;
    // The last moment stays until the next turn has come.
    if (turn?.position === this.position.value) {
      this.shown = turn.moments[Math.min(this.beat.value, turn.moments.length - 1)];
    }
    return this.obstacle.value ? undefined : this.shown;
  });
  readonly finished = computed(() =>
    ['goal', 'impossible'].includes(this.moment.value?.line ?? ''),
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
    return moment && describe(this.app.settings.words.value, moment);
  });

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    app.playback.playing.value = false;
    // The seek bar and the loop follow each other.
    this.stops = [
      effect(() => {
        const layer = app.playback.layer.value;
        untracked(() => {
          if (layer !== this.moment.value?.state.layer || this.waiting.value)
            this.beginLayer(layer);
        });
      }),
      effect(() => {
        const layer = this.moment.value?.state.layer;
        untracked(() => {
          if (layer !== undefined && !app.playback.playing.value) app.playback.reset(layer, false);
        });
      }),
    ];
  }

  decorate(picture: Picture): Picture {
    const moment = this.moment.value;
    if (!moment) return picture;
    const { state, move, judged, line } = moment;
    const highlights = judged.flatMap((each) => moveHighlights(state, each, each === move));
    const trying: Highlight[] =
      move && line === 'try'
        ? [{ kind: 'trying', cell: state.cell, direction: directionOfMove(move) }]
        : [];
    return showingState(picture, state, [...highlights, ...trying]);
  }

  stepBy(steps: number): void {
    const turn = this.turn.value;
    if (turn?.position !== this.position.value) return;
    const beat = Math.min(this.beat.value, turn.moments.length - 1) + steps;
    if (beat < 0) this.goTo(turn.position - 1, Infinity);
    else if (beat < turn.moments.length) this.beat.value = beat;
    else if (!this.finished.value) this.goTo(turn.position + 1, 0);
  }

  /** On to the next pop, or to the end if that comes first. */
  skipTurn(): void {
    if (this.waiting.value) return;
    this.beat.value = Infinity;
    this.stepBy(1);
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

  private beginLayer(layer: number): void {
    // The loop returns on pushing the goal, so it never pops the goal's layer.
    const solved = this.watched.answer.value?.status === 'solved';
    const popped = solved ? Math.min(layer, this.watched.lastLayer - 1) : layer;
    this.goTo(this.watched.history.visited[popped - 1] ?? 0, 0);
  }

  private goTo(position: number, beat: number): void {
    if (position < 0) return;
    batch(() => {
      this.position.value = position;
      this.beat.value = beat;
    });
  }
}

// The watched case searched by another method, to the clock of breadth-first search.
import { signal } from '@preact/signals';
import type { Runner } from '../../../lib/engine/limits';
import { History } from '../../../lib/history';
import type { Picture } from '../../../paint/picture';
import type { Lap } from '../../worker/racing';
import { appendGently } from '../append-gently';
import { Charts } from '../charts';
import { runJob } from '../query';
import type { Rival } from '../tool';
import type { WatchedCase } from '../watched-case';

export class Contender {
  /** Its layers are ticks. */
  readonly history: History;
  readonly lap = signal<Lap | undefined>(undefined);
  private readonly charts: Charts;
  private cancelled = false;

  constructor(
    private readonly watched: WatchedCase,
    readonly runner: Runner,
  ) {
    const cellCount = watched.scene.scenery.length;
    this.history = new History(cellCount);
    this.charts = new Charts(watched.solver, cellCount, () => this.lap.value && 'ended', runner);
  }

  get lastTick(): number {
    return Math.max(0, this.history.layerCount.value - 1);
  }

  /** All of a rival but its words. */
  get rival(): Omit<Rival, 'captionAt' | 'titlesAt'> {
    const { history, charts, runner: contest, lastTick: lastLayer } = this;
    return {
      contest,
      history,
      charts,
      lastLayer,
      growing: !this.lap.value,
      picture: (picture) => this.pictureOf(picture),
    };
  }

  /** Settles once it has ended, or is cancelled. */
  async run(): Promise<void> {
    const job = await runJob(
      () => this.watched.solver.race(this.runner),
      () => this.cancelled,
    );
    if (!job) return;
    await appendGently(this.history, job.result.layers);
    if (!this.cancelled) this.lap.value = job.result;
  }

  cancel(): void {
    this.cancelled = true;
  }

  private pictureOf(picture: Picture): Picture {
    const { heat } = picture;
    const cells = this.lap.value?.routeCells;
    // Distances and parents would be those of breadth-first search.
    const label = heat?.label === 'count' ? 'count' : 'nothing';
    return {
      ...picture,
      heat: heat && this.lap.value && { ...heat, history: this.history, label },
      route: cells && heat && heat.layer >= this.lastTick ? { cells, drawn: 1 } : undefined,
    };
  }
}

// Which layer is shown, and how that moves on with time. The search runs ahead; this follows.
import { batch, computed, signal } from '@preact/signals';

export interface Timeline {
  /** The last finished layer, and whether more may come. */
  lastLayer: number;
  growing: boolean;
}

export const speeds = [0.25, 0.5, 1, 2, 4, 8];

const calmLayersPerSecond = 3.5;
// A deep search plays faster, so as to take about this long at normal speed.
const longestSeconds = 16;
const longestFadeSeconds = 0.22;

export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The layer being faded out, and how far the fade has got, from 0 to 1. */
  readonly previousLayer = signal(0);
  readonly fade = signal(1);

  /** May lie past the last layer, which is then followed as the search goes on. */
  private readonly wanted = signal(0);
  private readonly furthestLeft = signal(0);
  private layersOwed = 0;

  readonly layer = computed(() => Math.min(this.wanted.value, this.timeline().lastLayer));
  readonly lastLayer = computed(() => this.timeline().lastLayer);
  /** The furthest layer shown since the last reset. */
  readonly furthest = computed(() => Math.max(this.furthestLeft.value, this.layer.value));
  readonly atEnd = computed(() => {
    const { lastLayer, growing } = this.timeline();
    return !growing && this.layer.value === lastLayer;
  });
  readonly layersPerSecond = computed(
    () =>
      this.speed.value * Math.max(calmLayersPerSecond, this.timeline().lastLayer / longestSeconds),
  );
  readonly moving = computed(() => this.playing.value || this.fade.value < 1);

  constructor(private readonly timeline: () => Timeline) {}

  /** Jumps there with no fade, as for a new case. */
  reset(layer: number, playing: boolean): void {
    batch(() => {
      this.wanted.value = layer;
      this.furthestLeft.value = 0;
      this.fade.value = 1;
      this.playing.value = playing;
      this.layersOwed = 0;
    });
  }

  seek(layer: number): void {
    batch(() => {
      this.playing.value = false;
      this.show(Math.max(0, layer));
    });
  }

  stepBy(layers: number): void {
    this.seek(Math.min(this.layer.value + layers, this.timeline().lastLayer));
  }

  toggle(): void {
    if (this.playing.value) this.playing.value = false;
    else this.reset(this.atEnd.value ? 0 : this.layer.value, true);
  }

  changeSpeed(notches: number): void {
    this.speed.value = speeds[speeds.indexOf(this.speed.value) + notches] ?? this.speed.value;
  }

  tick(seconds: number): void {
    const rate = this.layersPerSecond.value;
    const fadeSeconds = Math.min(longestFadeSeconds, this.playing.value ? 1 / rate : Infinity);
    this.fade.value = Math.min(1, this.fade.value + seconds / fadeSeconds);
    if (!this.playing.value) return;
    this.layersOwed += seconds * rate;
    const layers = Math.floor(this.layersOwed);
    this.layersOwed -= layers;
    this.show(Math.min(this.layer.value + layers, this.timeline().lastLayer));
    if (this.atEnd.value) this.playing.value = false;
  }

  private show(layer: number): void {
    const before = this.layer.value;
    this.wanted.value = layer;
    if (this.layer.value === before) return;
    this.furthestLeft.value = Math.max(this.furthestLeft.value, before);
    this.previousLayer.value = before;
    this.fade.value = 0;
  }
}

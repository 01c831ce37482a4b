// What happens once the goal is on show: the route is drawn, then acted out, and then it rests.
import { computed, signal } from '@preact/signals';
import type { Walk } from './walk';

const drawingSeconds = 0.8;
const bowSeconds = 1.2;

export class Finale {
  /** How much of the route is drawn, from 0 to 1. */
  readonly drawn = signal(0);
  private readonly secondsAtGoal = signal(0);

  readonly paused = signal(false);
  readonly isOver = computed(() => this.secondsAtGoal.value >= bowSeconds);
  readonly moving = computed(() => !this.isOver.value && !this.paused.value);
  readonly acting = computed(() => this.drawn.value === 1 && !this.isOver.value);

  constructor(readonly walk: Walk) {}

  restart(): void {
    this.paused.value = false;
    this.drawn.value = this.secondsAtGoal.value = 0;
    this.walk.jumpTo(0);
    this.walk.glideTo(Infinity);
  }

  skip(): void {
    this.drawn.value = 1;
    this.secondsAtGoal.value = bowSeconds;
  }

  tick(seconds: number): void {
    if (this.drawn.value < 1) {
      this.drawn.value = Math.min(1, this.drawn.value + seconds / drawingSeconds);
    } else if (this.walk.moving.value) {
      this.walk.tick(seconds);
    } else {
      this.secondsAtGoal.value += seconds;
    }
  }
}

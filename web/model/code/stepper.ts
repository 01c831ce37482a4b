// Queue, for a program's search: one push, pop or skipped move at a time, with its line.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Picture } from '../../../paint/picture';
import type { App } from '../app';
import { query } from '../query';
import type { Tool } from '../tool';
import { showingState } from '../tools/showing';
import { studioOf } from './code-tool';
import type { TracedCase } from './traced-case';
import type { Position } from '../../code-worker/steps';

export class Stepper implements Tool {
  private readonly position = signal<Position>({ turn: 0, beat: 0 });
  readonly step = query(() => {
    const position = this.position.value;
    return () => this.traced.questions.stepAt(position);
  });
  readonly isFinished = computed(() => {
    const step = this.step.value;
    return !!step && step.turn === step.turns && step.beat === step.beats - 1;
  });
  readonly caption = computed(() => {
    const [step, words] = [this.step.value, studioOf(this.app).words.value.steps];
    if (!step || this.app.playback.playing.value) return undefined;
    return step.verb === 'skipped'
      ? words.skipped(step.line)
      : words[step.verb]({ line: step.line, values: step.state.label });
  });
  readonly counts = computed(() => {
    const step = this.step.value;
    return step && { frontier: step.waiting, visited: step.pushed };
  });

  private readonly stops: (() => void)[];

  constructor(
    private readonly app: App,
    readonly traced: TracedCase,
  ) {
    const { playback } = app;
    const { focus } = traced.shown;
    if (focus) void this.goTo(focus.node, focus.verb);
    this.stops = [
      this.step.subscribe((step) => {
        if (step) playback.reset((step.from ?? step.state).layer, false);
      }),
      // The seek bar leads to the first state of its layer.
      effect(() => {
        const [layer, step] = [playback.layer.value, untracked(() => this.step.value)];
        if (playback.playing.value || !step || (step.from ?? step.state).layer === layer) return;
        void traced.questions.firstNodeIn(layer).then((node) => this.goTo(node, 'popped'));
      }),
    ];
  }

  stepBy(steps: number): void {
    const { turn, beat, beats, turns } = this.step.value ?? {
      turn: 0,
      beat: 0,
      beats: 1,
      turns: 0,
    };
    if (beat + steps >= 0 && beat + steps < beats)
      this.position.value = { turn, beat: beat + steps };
    else if (steps < 0 && turn > 0) this.position.value = { turn: turn - 1, beat: Infinity };
    else if (steps > 0 && turn < turns) this.skipTurn();
  }

  skipTurn(): void {
    const { turn = 0, turns = 0 } = this.step.value ?? {};
    this.position.value = turn < turns ? { turn: turn + 1, beat: 0 } : { turn, beat: Infinity };
  }

  decorate(picture: Picture): Picture {
    const step = this.step.value;
    if (!step || this.app.playback.playing.value) return picture;
    return showingState(
      picture,
      step.from ?? step.state,
      step.verb === 'pushed' ? [{ kind: 'lit', cell: step.state.cell }] : [],
    );
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private async goTo(node: number, verb: 'pushed' | 'popped'): Promise<void> {
    this.position.value = await this.traced.questions.positionOf(node, verb);
  }
}

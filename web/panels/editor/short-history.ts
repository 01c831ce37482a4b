// Undo for the textarea. A browser's own forgets everything whenever a script sets the text.
import { capOf } from '../../keyboard/layouts';

export type Way = 'undo' | 'redo';

export interface Snapshot {
  text: string;
  selection: [number, number];
  scroll: [number, number];
}

interface Step extends Snapshot {
  /** Whether other input took the place of all the text. */
  isWhole: boolean;
}

const mostSteps = 200;
const longestPauseMs = 500;

export function wayOf(event: KeyboardEvent): Way | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return undefined;
  const cap = capOf(event).toUpperCase();
  if (cap === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return cap === 'Y' && event.ctrlKey ? 'redo' : undefined;
}

export class ShortHistory {
  private readonly steps: Record<Way, Step[]> = { undo: [], redo: [] };
  private last: { run: string | undefined; time: number } | undefined;

  /** What an undo would bring back. */
  get earlierText(): string | undefined {
    return this.steps.undo.at(-1)?.text;
  }

  /** Changes of the same `run` that follow without a pause are undone together. */
  keep(before: Step, run?: 'typing' | 'stroke'): void {
    const [{ last, steps }, time] = [this, Date.now()];
    const goesOn = !!run && run === last?.run && time - last.time < longestPauseMs;
    if (!goesOn) steps.undo = [...steps.undo, before].slice(-mostSteps);
    steps.redo = [];
    this.last = { run, time };
  }

  travel(way: Way, now: Snapshot): Step | undefined {
    const step = this.steps[way].pop();
    if (step) this.steps[way === 'undo' ? 'redo' : 'undo'].push({ ...step, ...now });
    this.last = undefined;
    return step;
  }
}

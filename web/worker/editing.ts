// The calls that change a case.
import type { Cell } from '../../lib/engine';
import type { Session } from './session';

export type Change =
  | { kind: 'paint'; symbol: string; stroke: Cell[] }
  | { kind: 'clear' }
  | { kind: 'limit'; steps: number }
  | { kind: 'resize'; rows: number; cols: number };

export const editing = (session: Session) => ({
  stepLimit: (index: number): number | undefined => session.input.input.stepLimit(index),

  /** The text of the case as changed. The input itself stays as it is. */
  change(index: number, change: Change): string | undefined {
    const { engine } = session;
    const { input } = session.input;
    if (change.kind === 'clear') return engine.clearCase(input, index);
    if (change.kind === 'limit') return engine.limitCase(input, index, change.steps);
    return change.kind === 'paint'
      ? engine.paintCase(input, index, change.symbol, change.stroke)
      : engine.resizeCase(input, index, change.rows, change.cols);
  },
});

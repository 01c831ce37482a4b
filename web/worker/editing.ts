// The calls that change a case, or begin one.
import type { Cell } from '../../lib/engine';
import type { GridSettings } from '../../lib/engine/grid';
import { sizeOf, spareLineOf } from '../../lib/levels';
import { asInput } from '../../lib/generate';
import { JudgeInput } from '../../lib/judge-input';
import type { Session } from './session';

export type Change =
  | { kind: 'paint'; symbol: string; stroke: Cell[] }
  | { kind: 'clear' }
  | { kind: 'limit'; steps: number }
  /** A side that is not given stays as it is. */
  | { kind: 'resize'; rows?: number; cols?: number; levels?: number };

export function editing(session: Session) {
  const { engine } = session;

  function changed({ input }: JudgeInput, change: Change): string | undefined {
    switch (change.kind) {
      case 'paint':
        return engine.paintCase(input, 0, change.symbol, change.stroke);
      case 'clear':
        return engine.clearCase(input, 0);
      case 'limit':
        return engine.limitCase(input, 0, change.steps);
      case 'resize': {
        const scene = input.scene(0);
        if (!scene) return undefined;
        const { rows, cols, levels } = { ...sizeOf(scene, spareLineOf(input.kind())), ...change };
        return engine.resizeCase(input, 0, rows, cols, levels);
      }
    }
  }

  return {
    /** The text of one case, as changed. It need not be a case of the input that was read. */
    change(
      caseText: string,
      puzzle: string,
      change: Change,
      grid?: GridSettings,
    ): string | undefined {
      const read = new JudgeInput(engine, caseText, puzzle, { grid });
      try {
        return changed(read, change);
      } finally {
        read.delete();
      }
    },

    /** A whole input of one blank board. */
    blankInput(puzzle: string): string | undefined {
      const judge = engine.puzzleKinds().find((kind) => kind.judge.id === puzzle)?.judge;
      const board = engine.blankCase(puzzle);
      return judge && board && asInput(judge, [board]);
    },
  };
}

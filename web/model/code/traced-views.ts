// How the states of a program's search look.
import type { Scene } from '../../../lib/engine';
import { centreOf } from '../../../paint/pen';
import { paintWalker, paintWall } from '../../../paint/things';
import { bareMark, type PuzzleView } from '../../../paint/view';

const mostLines = 5;

/** A state that the rules do not know is only a cell. */
export const withBareStates = (view: PuzzleView): PuzzleView => ({
  ...view,
  opensOn: ['board', 'map'],
  paintPieces(pen, pose) {
    const isBare = [pose.from, pose.to].some(([piece]) => !piece || piece.mark === bareMark);
    const cell = pose.state?.cell ?? pose.from[0];
    if (!isBare) view.paintPieces(pen, pose);
    else if (cell && pose.from.length > 0) paintWalker(pen, centreOf(cell));
  },
  ...(view.paintPortrait && { paintPortrait: valuesOnly.paintPortrait }),
});

/** With no board, a state is its values. */
export const valuesOnly = {
  solid: '',
  paintScenery: () => undefined,
  paintPieces: () => undefined,
  paintPortrait: ((pen, _, { label }) => {
    const lines = label.split(/, (?=[^\s,]+=)/).slice(0, mostLines);
    const across = pen.viewport.width / pen.viewport.height;
    const size = Math.min(
      0.24,
      0.8 / lines.length,
      (1.5 * across) / Math.max(...lines.map(({ length }) => length)),
    );
    lines.forEach((line, at) =>
      pen.text(
        line,
        [across / 2, 0.5 + 1.2 * size * (at - (lines.length - 1) / 2)],
        size,
        pen.theme.ink,
      ),
    );
  }) satisfies PuzzleView['paintPortrait'],
} satisfies PuzzleView;

/** A board of no known problem shows its marks, since what they mean is not known. */
export const asWritten = ({ scenery }: Scene): PuzzleView => ({
  solid: '#',
  busy: [...new Set(scenery)].filter((mark) => mark !== '.').join(''),
  paintScenery(pen, mark, centre) {
    if (mark === '#') paintWall(pen, centre);
    else if (mark !== '.') pen.text(mark, centre, 0.45, pen.theme.ink);
  },
  paintPieces: () => undefined,
});

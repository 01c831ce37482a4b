import { centreOf } from '../../paint/pen';
import { paintExit, paintWalker } from '../../paint/things';
import { placeOf, type MakeView } from '../../paint/view';

const arrows: Partial<Record<string, string>> = {
  1: 'M20 50H80M56 26L80 50L56 74',
  2: 'M80 50H20M44 26L20 50L44 74',
  3: 'M50 20V80M26 56L50 80L74 56',
  4: 'M50 80V20M26 44L50 20L74 44',
};

export const view: MakeView = () => ({
  solid: '',
  busy: '1234',

  paintScenery(pen, mark, centre) {
    const arrow = arrows[mark];
    if (arrow)
      pen.faded(0.7, () => pen.icon(arrow, centre, 0.66, { stroke: pen.theme.ink, width: 0.07 }));
  },

  // The last cell's arrow does not matter.
  paintOver(pen, { rows, cols }) {
    if (rows * cols > 1) paintExit(pen, centreOf({ row: rows - 1, col: cols - 1 }));
  },

  paintPieces(pen, pose) {
    const place = placeOf(pose, 'S');
    if (place) paintWalker(pen, place);
  },
});

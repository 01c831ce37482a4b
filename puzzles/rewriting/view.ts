import { paintLabel, paintLabelPortrait } from '../../paint/names';
import type { MakeView } from '../../paint/view';

export const view: MakeView = () => ({
  opensOn: ['map'],
  isCovered: true,
  solid: '.',
  paintPortrait: paintLabelPortrait,
  paintScenery: () => undefined,

  paintPieces(pen, { state }) {
    if (state) paintLabel(pen, [0.5, 0.5], Math.min(3, pen.viewport.width / pen.cell), state);
  },
});

// The view that puzzles share whose states are numbers or words.
import { paintLabelPortrait } from '../../paint/names';
import { endColours } from '../../paint/theme';
import { paintRing } from '../../paint/things';
import { placeOf, type PuzzleView } from '../../paint/view';

export const sheetView = (drawnAs: 'graph' | 'line'): PuzzleView => ({
  drawnAs,
  solid: '#',
  landmark: 'T',
  paintPortrait: paintLabelPortrait,

  paintScenery(pen, mark, centre) {
    if (mark === '#') pen.square(centre, 0.94, { fill: pen.theme.faintInk });
    if (mark === 'T') paintRing(pen, centre, endColours.goal);
  },

  paintPieces(pen, pose) {
    const place = placeOf(pose, 'S');
    if (place) paintRing(pen, place, endColours.start);
  },
});

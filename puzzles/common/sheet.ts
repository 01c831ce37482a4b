// The view that puzzles share whose states are numbers or words.
import { paintLabelPortrait } from '../../paint/names';
import { goalColour } from '../../paint/theme';
import { paintRing, paintToken } from '../../paint/things';
import { placeOf, type PuzzleView } from '../../paint/view';

export const sheetView = (drawnAs: 'graph' | 'line'): PuzzleView => ({
  drawnAs,
  hasToken: true,
  solid: '#',
  landmark: 'T',
  paintPortrait: paintLabelPortrait,

  paintScenery(pen, mark, centre) {
    if (mark === '#') pen.square(centre, 0.94, { fill: pen.theme.faintInk });
    if (mark === 'T') paintRing(pen, centre, goalColour);
  },

  paintPieces(pen, pose) {
    const place = placeOf(pose, 'S');
    if (place) paintToken(pen, place, 0.42, pose.state?.label);
  },
});

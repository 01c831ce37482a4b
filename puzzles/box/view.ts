import { goalColour, outline } from '../../paint/theme';
import { paintWalker, paintWall } from '../../paint/things';
import { placeOf, type MakeView } from '../../paint/view';

export const view: MakeView = () => ({
  opensOn: ['board', 'map'],
  solid: '#',
  landmark: 'T',

  paintScenery(pen, mark, centre) {
    if (mark === '#') paintWall(pen, centre);
    if (mark !== 'T') return;
    pen.square(centre, 0.7, { fill: goalColour, stroke: outline });
    pen.icon('M28 28L72 72M72 28L28 72', centre, 0.7, { stroke: '#fff', width: 0.08 });
  },

  paintPieces(pen, pose) {
    const [box, walker] = [placeOf(pose, 'B'), placeOf(pose, 'S')];
    if (box) {
      pen.square(box, 0.76, { fill: '#e2b877', stroke: outline, width: 0.04 });
      pen.icon('M14 14H86V86H14zM14 14L86 86M86 14L14 86', box, 0.76, {
        stroke: '#8a5a26',
        width: 0.05,
      });
    }
    if (walker) paintWalker(pen, walker);
  },
});

import { centreOf } from '../../paint/pen';

import { paintDoor, paintExit, paintKey, paintWalker, paintWall } from '../../paint/things';
import { placeOf, type MakeView } from '../../paint/view';

const walker = '@';
/** After a letter: the key is held, or the door is open. */
const held = '+';
export const view: MakeView = () => ({
  opensOn: ['floors'],
  solid: '*',
  landmark: '^',

  paintScenery(pen, mark, centre) {
    if (mark === '*') paintWall(pen, centre);
    if (mark === '^') paintExit(pen, centre);
  },

  paintPieces(pen, pose) {
    for (const piece of pose.from) {
      const letter = piece.mark.charAt(0);
      if (letter === walker) continue;
      const paint = letter === letter.toLowerCase() ? paintKey : paintDoor;
      pen.faded(piece.mark.endsWith(held) ? 0.18 : 1, () => paint(pen, centreOf(piece), letter));
    }
    const place = placeOf(pose, walker);
    if (place) paintWalker(pen, place);
  },
});

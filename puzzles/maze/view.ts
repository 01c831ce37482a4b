import { paintExit, paintWalker, paintWall } from '../../paint/things';
import { placeOf, type PuzzleView } from '../../paint/view';

export const labyrinth: PuzzleView = {
  judge: { name: 'CSES 1193', url: 'https://cses.fi/problemset/task/1193' },
  solid: '#',
  landmark: 'B',

  paintScenery(pen, mark, centre) {
    if (mark === '#') paintWall(pen, centre);
    if (mark === 'B') paintExit(pen, centre);
  },

  paintPieces(pen, pose) {
    const place = placeOf(pose, 'A');
    if (place) paintWalker(pen, place);
  },
};

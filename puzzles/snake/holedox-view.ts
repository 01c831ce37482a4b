import { paintSnake } from './view';
import { paintExit } from '../../paint/things';
import type { PuzzleView } from '../../paint/view';

const stone = 'M8 62L16 26L44 8L78 16L93 48L84 84L52 93L20 86z';
const facets = 'M24 36L46 22L68 28';

export const holedox: PuzzleView = {
  judge: { name: 'POJ 1324', url: 'http://poj.org/problem?id=1324' },
  solid: '#',

  paintScenery(pen, mark, centre) {
    if (mark === 'E') paintExit(pen, centre);
    if (mark !== '#') return;
    const { wall, paper } = pen.theme;
    pen.icon(stone, centre, 0.84, { fill: wall, stroke: wall, width: 0.1 });
    pen.faded(0.3, () => pen.icon(facets, centre, 0.84, { stroke: paper, width: 0.05 }));
  },

  paintPieces: paintSnake,
};

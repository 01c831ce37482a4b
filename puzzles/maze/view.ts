import { centreOf } from '../../paint/pen';
import { paintExit, paintWalker, paintWall } from '../../paint/things';
import { placeOf, symbolsOf, type MakeView } from '../../paint/view';

/** What lies between the levels of a board. */
const gap = ' ';

export const view: MakeView = (kind, ways) => {
  const [wall, goal] = [symbolsOf(kind, 'wall'), symbolsOf(kind, 'goal', 'exit', 'end')];
  const jumps = ways.some(({ offset }) => Math.abs(offset.row) > 1);
  return {
    solid: wall + gap,
    landmark: goal,
    hasLonePieces: true,

    paintScenery(pen, mark, centre) {
      if (mark === wall) paintWall(pen, centre);
      if (mark === goal) paintExit(pen, centre);
    },

    paintPieces(pen, pose) {
      const [first, ...others] = pose.from;
      const place = first && placeOf(pose, first.mark);
      if (place) paintWalker(pen, place, jumps);
      for (const start of others) paintWalker(pen, centreOf(start), jumps);
    },
  };
};

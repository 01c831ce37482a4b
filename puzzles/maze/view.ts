import { centreOf } from '../../paint/pen';
import { paintWalker } from '../../paint/things';
import { placeOf, symbolsOf, type MakeView } from '../../paint/view';
import { painters } from './things';

/** What lies between the levels of a board. */
const gap = ' ';

/** The piece on a key that is held, and on the doors that it opens. */
const spent = '+';

export const view: MakeView = (kind, ways) => {
  const jumps = ways.some(({ offset }) => Math.abs(offset.row) > 1);
  const names = new Map(
    [...kind.palette, ...kind.extras].flatMap(({ name, symbols }) =>
      Array.from(symbols, (symbol) => [symbol, name]),
    ),
  );
  const paintMark: ReturnType<MakeView>['paintScenery'] = (pen, mark, centre, isReached) => {
    const written = names.get(mark) ?? '';
    const name = written === 'fresh' && isReached ? 'rotten' : written;
    if (name === 'start') paintWalker(pen, centre, jumps);
    else painters[name]?.(pen, centre, mark);
  };
  return {
    solid: symbolsOf(kind, 'wall', 'no-orange') + gap,
    landmark: symbolsOf(kind, 'goal', 'exit', 'end'),
    busy: symbolsOf(kind, ...Object.keys(painters), 'start'),
    hasLonePieces: true,
    paintScenery: paintMark,

    paintPieces(pen, pose) {
      const [first, ...others] = pose.from;
      for (const piece of others) {
        if (piece.mark === spent)
          pen.faded(0.72, () => pen.square(centreOf(piece), 0.94, { fill: pen.theme.floor }));
        else paintMark(pen, piece.mark, centreOf(piece));
      }
      const place = first && placeOf(pose, first.mark);
      if (place) paintMark(pen, first.mark, place);
    },
  };
};

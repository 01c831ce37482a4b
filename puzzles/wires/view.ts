import { pairs } from 'd3-array';
import { shifted, type Pen, type Point } from '../../paint/pen';
import { paintExit, paintWalker } from '../../paint/things';
import { eased, placeOf, type MakeView } from '../../paint/view';
import { forEachVisibleCell } from '../../paint/viewport';

const leastCell = 10;
const turnedColour = '#c2520a';

/** `slope` runs from 1 for a wire that falls to the right to -1 for one that rises. */
function paintWire(pen: Pen, middle: Point, slope: number, stroke: string): void {
  const [dx, dy] = [0.36 * Math.cos((slope * Math.PI) / 4), 0.36 * Math.sin((slope * Math.PI) / 4)];
  const ends = [shifted(middle, -dx, -dy), shifted(middle, dx, dy)];
  pen.line(ends, { stroke: pen.theme.paper, width: 0.2 });
  pen.line(ends, { stroke, width: 0.12 });
}

const slopeOf = (mark: string): number => (mark === '/' ? -1 : 1);

/** The cells are the corners, so each wire lies where four of them meet. */
export const view: MakeView = () => ({
  solid: '',
  landmark: 'T',
  paintsGround: true,

  paintScenery(pen, mark, centre) {
    if (mark === 'T') paintExit(pen, centre);
  },

  paintOver(pen, { rows, cols, scenery }, { made }, trail) {
    if (rows === 1 && scenery !== 'T' && scenery !== '.')
      paintWire(pen, [0.5, 0.5], slopeOf(scenery), pen.theme.wall);
    if (pen.cell < leastCell) return;
    const turned = new Map<number, number>();
    pairs(trail).forEach(([from, to], move) => {
      const square =
        Math.min(from, to) - (Math.min(from, to) % cols) + Math.min(from % cols, to % cols);
      const [lies, must] = [slopeOf(scenery.charAt(square)), Math.abs(to - from) > cols ? 1 : -1];
      // It turns as the move begins.
      const progress = eased(Math.max(0, Math.min(1, 2 * ((made ?? Infinity) - move))));
      if (lies !== must) turned.set(square, lies + (must - lies) * progress);
    });
    forEachVisibleCell({ rows, cols }, pen.viewport, (index, row, col) => {
      if (row === rows - 1 || col === cols - 1) return;
      const slope = turned.get(index);
      paintWire(
        pen,
        [col + 1, row + 1],
        slope ?? slopeOf(scenery.charAt(index)),
        slope === undefined ? pen.theme.wall : turnedColour,
      );
    });
  },

  paintPieces(pen, pose) {
    const place = placeOf(pose, 'S');
    if (place) paintWalker(pen, place);
  },
});

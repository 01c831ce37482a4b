import { pairs } from 'd3-array';
import { isFar } from '../../paint/far';
import { shifted, type Pen, type Point } from '../../paint/pen';
import { goalColour } from '../../paint/theme';
import { cornerRadius, paintRing, paintToken } from '../../paint/things';
import { eased, placeOf, type MakeView } from '../../paint/view';
import { forEachVisibleCell } from '../../paint/viewport';

// In pixels: from afar, smaller wires would only blur the search.
const leastFarCell = 10;
const turnedMark = '*';

/** `slope` runs from 1 for a wire that falls to the right to -1 for one that rises. */
function paintWire(
  pen: Pen,
  middle: Point,
  slope: number,
  isTurned: boolean,
  hasTile = true,
): void {
  const { floor, softInk, danger } = pen.theme;
  const angle = (slope * Math.PI) / 4;
  const [dx, dy] = [Math.cos(angle) * Math.SQRT1_2, Math.sin(angle) * Math.SQRT1_2];
  if (hasTile) pen.square(middle, 0.95, { fill: isTurned ? danger[0] : floor });
  pen.line([shifted(middle, -dx, -dy), shifted(middle, dx, dy)], {
    stroke: isTurned ? danger[1] : softInk,
    width: Math.max(0.055, Math.min(0.12, 1.5 / pen.cell)),
  });
}

const slopeOf = (mark: string): number => (mark === '/' ? -1 : 1);

/** The cells are the corners, so each tile lies where four of them meet. */
export const view: MakeView = () => ({
  solid: '',
  landmark: 'T',
  paintsGround: true,
  hasCorners: true,
  hasToken: true,
  ownMarks: { 'turned-wire': turnedMark },

  paintScenery(pen, mark, centre) {
    if (mark === 'T') paintRing(pen, centre, goalColour, true);
  },

  paintOver(pen, scene, { made }, trail) {
    const { rows, cols, scenery } = scene;
    if (rows === 1 && scenery !== 'T' && scenery !== '.')
      paintWire(pen, [0.5, 0.5], slopeOf(scenery), scenery === turnedMark);
    const far = isFar(scene, pen.viewport);
    if (far && pen.cell < leastFarCell) return;
    const turned = new Map<number, number>();
    pairs(trail).forEach(([from, to], move) => {
      const square =
        Math.min(from, to) - (Math.min(from, to) % cols) + Math.min(from % cols, to % cols);
      const [lies, must] = [slopeOf(scenery.charAt(square)), Math.abs(to - from) > cols ? 1 : -1];
      // It turns as the move begins.
      const progress = eased(Math.max(0, Math.min(1, 2 * ((made ?? Infinity) - move))));
      if (lies !== must) turned.set(square, lies + (must - lies) * progress);
    });
    // A tile shows for half a cell after its first corner has left the view.
    const { x, y, width, height, cell } = pen.viewport;
    const reach = { cell, x: x + cell / 2, y: y + cell / 2, width, height };
    forEachVisibleCell({ rows: rows - 1, cols: cols - 1 }, reach, (_, row, col) => {
      const square = row * cols + col;
      const slope = turned.get(square) ?? slopeOf(scenery.charAt(square));
      paintWire(pen, [col + 1, row + 1], slope, turned.has(square), !far);
    });
  },

  paintPieces(pen, pose) {
    const place = placeOf(pose, 'S');
    if (place) paintToken(pen, place, Math.max(cornerRadius, 5 / pen.cell));
  },
});

import { mean } from 'd3-array';
import type { Piece } from '../../lib/engine';
import { shifted, type Pen, type Point } from '../../paint/pen';
import { outline } from '../../paint/theme';
import { eased, type Pose, type MakeView } from '../../paint/view';

const colours = { side: '#7c4ddb', end: '#5a2fb8', mark: '#c9b4f7' };
const margin = 0.24;
const cracks = 'M8 30L34 42L46 24L58 8M34 42L50 62L42 92M50 62L72 54L92 72M72 54L78 26';

interface Face {
  centre: Point;
  /** Across and down. */
  size: Point;
}

function footprint(pieces: Piece[]): Face {
  const span = (side: 'row' | 'col'): number => new Set(pieces.map((piece) => piece[side])).size;
  const middle = (side: 'row' | 'col'): number => (mean(pieces, (piece) => piece[side]) ?? 0) + 0.5;
  return { centre: [middle('col'), middle('row')], size: [span('col'), span('row')] };
}

/** A square face is one of the block's ends. `shown` is its size as it tilts. */
function paintFace(pen: Pen, { centre, size }: Face, shown = size): void {
  const isEnd = size[0] === size[1];
  const width = (shown[0] * (size[0] - margin)) / size[0];
  const height = (shown[1] * (size[1] - margin)) / size[1];
  const fill = isEnd ? colours.end : colours.side;
  pen.box(centre, width, height, 0.08, { fill, stroke: outline, width: 0.04 });
  if (isEnd)
    pen.box(centre, width * 0.5, height * 0.5, 0.05, { stroke: colours.mark, width: 0.05 });
}

/** Seen from above, the face on top narrows as the one behind it comes up. */
function paintRolling(pen: Pen, { from, to, progress }: Pose): void {
  const [before, after] = [footprint(from), footprint(to)];
  const dx = Math.sign(after.centre[0] - before.centre[0]);
  const dy = Math.sign(after.centre[1] - before.centre[1]);
  const axis = dx ? 0 : 1;
  const angle = (eased(progress) * Math.PI) / 2;
  const top = before.size[axis] * Math.cos(angle);
  const back = after.size[axis] * Math.sin(angle);
  const pivot = shifted(before.centre, (dx * before.size[0]) / 2, (dy * before.size[1]) / 2);
  const paint = ({ size }: Face, middle: number, length: number): void => {
    const centre = shifted(pivot, dx * middle, dy * middle);
    paintFace(pen, { centre, size }, dx ? [length, size[1]] : [size[0], length]);
  };
  // The faces are drawn smaller than their cells, so they are moved up to meet.
  const closing = margin / 4;
  paint(after, back / 2 - top + closing * Math.sin(2 * angle), back);
  paint(before, back - top / 2 - closing * Math.sin(2 * angle), top);
}

export const view: MakeView = () => ({
  solid: '#',
  landmark: 'O',

  paintScenery(pen, mark, centre) {
    if (mark === '#') pen.disc(centre, 0.04, { fill: pen.theme.faintInk });
    if (mark === 'E') {
      pen.faded(0.55, () => pen.icon(cracks, centre, 0.9, { stroke: pen.theme.ink, width: 0.035 }));
    }
    if (mark === 'O') {
      pen.square(centre, 0.66, { fill: '#12805c', stroke: outline });
      pen.square(centre, 0.34, { stroke: '#fff', width: 0.06 });
    }
  },

  paintPieces(pen, pose) {
    const { from, to, progress } = pose;
    const whole = footprint(from);
    const [across, down] = whole.size;
    const [first, last = first] = from;
    const isBlock = across * down === from.length && from.length <= 2;
    const touches = first && last && Math.hypot(first.row - last.row, first.col - last.col) <= 1;
    if (progress > 0 && from !== to) paintRolling(pen, pose);
    else if (isBlock && touches) paintFace(pen, whole);
    // A board that is still being drawn may have its marks anywhere.
    else for (const piece of from) paintFace(pen, footprint([piece]));
  },
});

import type { Piece } from '../../lib/engine';
import type { Pen, Point } from '../../paint/pen';
import { outline } from '../../paint/theme';
import { eased, type MakeView } from '../../paint/view';

type Corner = [x: number, y: number, height: number];

const cracks = 'M8 30L34 42L46 24L58 8M34 42L50 62L42 92M50 62L72 54L92 72M72 54L78 26';
const inset = 0.1;

// Corners are numbered by three bits: right, near, high. Each face runs clockwise from outside.
const faces = [
  [4, 5, 7, 6],
  [0, 2, 3, 1],
  [6, 7, 3, 2],
  [4, 0, 1, 5],
  [5, 1, 3, 7],
  [4, 6, 2, 0],
];
const colours = { top: '#a583f2', front: '#7c4ddb', side: '#5a2fb8' };

/** Seen from above, and a little from the front and the right. */
const projected = ([x, y, height]: Corner): Point => [x - 0.09 * height, y - 0.24 * height];

function boundsOf(pieces: Piece[]): [least: Corner, most: Corner] {
  const [rows, cols] = [pieces.map(({ row }) => row), pieces.map(({ col }) => col)];
  return [
    [Math.min(...cols), Math.min(...rows), 0],
    [Math.max(...cols) + 1, Math.max(...rows) + 1, pieces.length === 1 ? 2 : 1],
  ];
}

function cornersOf(pieces: Piece[]): Corner[] {
  const [least, most] = boundsOf(pieces);
  const at = (corner: number, axis: 0 | 1 | 2): number =>
    corner & (1 << axis) ? most[axis] - inset : least[axis] + inset;
  return Array.from({ length: 8 }, (_, corner) => [at(corner, 0), at(corner, 1), at(corner, 2)]);
}

/** Turned about the edge that it rolls over. */
function rolled(from: Piece[], to: Piece[], progress: number): Corner[] {
  const [[least, most], [next]] = [boundsOf(from), boundsOf(to)];
  const axis = next[0] === least[0] ? 1 : 0;
  const sign = Math.sign(next[axis] - least[axis]);
  const edge = (sign > 0 ? most : least)[axis];
  const angle = (sign * eased(progress) * Math.PI) / 2;
  return cornersOf(from).map((corner) => {
    const [along, height] = [corner[axis] - edge, corner[2]];
    corner[axis] = edge + along * Math.cos(angle) + height * Math.sin(angle);
    corner[2] = height * Math.cos(angle) - along * Math.sin(angle);
    return corner;
  });
}

function paintBlock(pen: Pen, corners: Corner[]): void {
  for (const face of faces) {
    const solid = face.map((corner): Corner => corners[corner] ?? [0, 0, 0]);
    const points = solid.map(projected);
    const [[ax, ay] = [0, 0], [bx, by] = [0, 0], [cx, cy] = [0, 0]] = points;
    if ((bx - ax) * (cy - by) - (by - ay) * (cx - bx) <= 0) continue;
    const spread = (axis: 0 | 1 | 2): number =>
      Math.max(...solid.map((corner) => corner[axis])) -
      Math.min(...solid.map((corner) => corner[axis]));
    const thinnest = Math.min(spread(0), spread(1), spread(2));
    const fill =
      spread(2) === thinnest ? colours.top : spread(1) === thinnest ? colours.front : colours.side;
    pen.line([...points, ...points.slice(0, 1)], { fill, stroke: outline, width: 0.035 });
  }
}

export const view: MakeView = () => ({
  opensOn: ['floors'],
  solid: '#',
  landmark: 'O',

  paintScenery(pen, mark, centre) {
    if (mark === '#') pen.disc(centre, 0.04, { fill: pen.theme.faintInk });
    if (mark === 'E') {
      pen.faded(0.55, () => pen.icon(cracks, centre, 0.9, { stroke: pen.theme.ink, width: 0.035 }));
    }
    if (mark === 'O') {
      pen.disc(centre, 0.36, { fill: '#12805c', stroke: outline });
      pen.disc(centre, 0.21, { stroke: '#fff', width: 0.07 });
      pen.disc(centre, 0.07, { fill: '#fff' });
    }
  },

  paintPieces(pen, { from, to, progress }) {
    const [first, last = first] = from;
    const touches = first && last && Math.hypot(first.row - last.row, first.col - last.col) <= 1;
    if (progress > 0 && from !== to) paintBlock(pen, rolled(from, to, progress));
    else if (touches && from.length <= 2) paintBlock(pen, cornersOf(from));
    // A board that is still being drawn may have its marks anywhere.
    else for (const piece of from) paintBlock(pen, cornersOf([piece]));
  },
});

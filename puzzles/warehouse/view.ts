import type { Piece } from '../../lib/engine';
import { centreOf, shifted, type Pen, type Point } from '../../paint/pen';
import { outline } from '../../paint/theme';
import { paintExit, paintWalker } from '../../paint/things';
import { eased, placeOf, type Pose, type MakeView } from '../../paint/view';

const fallen = '1';
const walker = '@';
const crateSide = 0.66;
const wood = { lid: '#f0d3a0', frame: '#a8713a', plank: '#cfa36a' };
const slats = 'M8 35H92M8 65H92';

const isStanding = ({ mark }: Piece): boolean => mark !== fallen && mark !== walker;

function paintCrate(pen: Pen, crate: Piece, underfoot: boolean): void {
  const centre = centreOf(crate);
  pen.square(centre, crateSide, { fill: wood.frame, stroke: outline });
  pen.square(centre, crateSide - 0.15, { fill: wood.lid });
  if (!underfoot) pen.text(crate.mark, centre, 0.4, '#4a2c0d');
}

/** The height of the crate under the walker moves to a corner, where it still shows. */
function paintHeightTag(pen: Pen, crate: Piece): void {
  const corner = shifted(centreOf(crate), -0.28, -0.28);
  pen.square(corner, 0.28, { fill: wood.lid, stroke: outline, width: 0.025 });
  pen.text(crate.mark, corner, 0.22, '#4a2c0d');
}

function paintPlank(pen: Pen, centre: Point): void {
  pen.square(centre, 0.8, { fill: wood.plank, stroke: outline, width: 0.02 });
  pen.icon(slats, centre, 0.8, { stroke: wood.frame, width: 0.03 });
}

/** Seen from above, a crate that turns about its foot stretches out over the cells it will cover. */
function paintToppling(pen: Pen, crate: Piece, [dx, dy]: Point, progress: number): void {
  const angle = (progress * progress * Math.PI) / 2;
  const foot = crateSide / 2 + 0.27 * progress;
  const near = foot - crateSide * Math.cos(angle);
  const far = foot + (Number(crate.mark) - 0.2) * Math.sin(angle);
  const middle = shifted(centreOf(crate), (dx * (near + far)) / 2, (dy * (near + far)) / 2);
  const across = crateSide + 0.14 * progress;
  const [width, height] = dx ? [far - near, across] : [across, far - near];
  pen.box(middle, width, height, 0.09, { fill: wood.plank, stroke: outline });
}

function heading({ from, to }: Pose): Point {
  const [before, after] = [from, to].map((pieces) => pieces.find(({ mark }) => mark === walker));
  return before && after ? [after.col - before.col, after.row - before.row] : [0, 0];
}

export const view: MakeView = () => ({
  opensOn: ['board', 'map'],
  solid: '',
  landmark: 'E',

  paintScenery(pen, mark, centre) {
    if (mark === 'E') paintExit(pen, centre);
  },

  paintGhost(pen, mark, centre) {
    if (mark === 'E') return;
    pen.faded(0.34, () => {
      pen.square(centre, 0.56, { stroke: outline, width: 0.02, dash: [0.05, 0.055] });
      pen.icon(slats, centre, 0.52, { stroke: outline, width: 0.014 });
    });
  },

  paintPieces(pen, pose) {
    const { from, to, progress } = pose;
    const place = placeOf({ ...pose, progress: eased(progress) }, walker);
    const isUnderfoot = (crate: Piece): boolean => {
      const [x, y] = centreOf(crate);
      return !!place && Math.hypot(x - place[0], y - place[1]) < 0.3;
    };
    const stays = (crate: Piece): boolean =>
      progress === 0 ||
      to.some(
        ({ row, col, mark }) => row === crate.row && col === crate.col && mark === crate.mark,
      );

    for (const piece of from) if (piece.mark === fallen) paintPlank(pen, centreOf(piece));
    const crates = from.filter(isStanding);
    for (const crate of crates) {
      if (stays(crate)) paintCrate(pen, crate, isUnderfoot(crate));
      else paintToppling(pen, crate, heading(pose), progress);
    }
    if (place) paintWalker(pen, place);
    const underfoot = crates.find(isUnderfoot);
    if (underfoot && stays(underfoot) && pen.cell >= 28) paintHeightTag(pen, underfoot);
  },
});

import { sum } from 'd3-array';
import type { Scene } from '../../lib/engine';
import type { Pen, Point } from '../../paint/pen';
import { goalColour } from '../../paint/theme';
import { paintToken } from '../../paint/things';
import { eased, placeOf, type MakeView } from '../../paint/view';

const water = '#4aa8e0';

/** The scene's values are the vessels' sizes. A third is a bottle, which holds the rest and stands first. */
function paintVessels(
  pen: Pen,
  { values }: Scene,
  [first, second]: Point,
  [left, top]: Point,
  [width, height]: Point,
): void {
  const [a = 0, b = 0, bottle] = values;
  const vessels = [...(bottle ? [[bottle, bottle - first - second]] : []), [a, first], [b, second]];
  const pitch = width / vessels.length;
  const text = Math.min(pitch * 0.3, height * 0.2);
  const [floor, perUnit] = [top + height - 1.5 * text, (height - 1.9 * text) / Math.max(...values)];
  vessels.forEach(([size = 0, held = 0], place) => {
    const [middle, half] = [left + (place + 0.5) * pitch, pitch * 0.34];
    pen.box([middle, floor - (held * perUnit) / 2], 2 * half, held * perUnit, 0, { fill: water });
    const rim = floor - size * perUnit;
    const glass: Point[] = [
      [middle - half, rim],
      [middle - half, floor],
      [middle + half, floor],
      [middle + half, rim],
    ];
    pen.line(glass, { stroke: pen.theme.ink, width: Math.min(pitch * 0.05, 4 / pen.cell) });
    const label =
      pen.cell * pitch > 64
        ? `${String(Math.round(held))} / ${String(size)}`
        : String(Math.round(held));
    pen.text(
      label,
      [middle, floor + 0.85 * text],
      label.length > 3 ? text * 0.75 : text,
      pen.theme.ink,
    );
  });
}

export const view: MakeView = () => ({
  solid: '',
  hasAxes: true,
  hasToken: true,

  paintScenery(pen, mark, centre) {
    if (mark === 'T')
      pen.square(centre, 0.86, { stroke: goalColour, width: 0.06, dash: [0.12, 0.12] });
  },

  // A cell's row and column are the two amounts, so to glide between cells is to pour.
  paintOver(pen, scene, pose) {
    const [x, y] = placeOf({ ...pose, progress: eased(pose.progress) }, 'S') ?? [0.5, 0.5];
    const left = (scene.values[1] ?? 0) + 1;
    const room = scene.cols - left;
    if (sum(scene.values) > 0)
      paintVessels(
        pen,
        scene,
        [y - 0.5, x - 0.5],
        [left + room * 0.1, 0],
        [room * 0.9, scene.rows],
      );
  },

  paintPortrait(pen, scene, { cell }) {
    paintVessels(
      pen,
      scene,
      [cell.row, cell.col],
      [0, 0.02],
      [pen.viewport.width / pen.cell, 0.98],
    );
  },

  paintPieces(pen, pose) {
    const place = placeOf({ ...pose, progress: eased(pose.progress) }, 'S');
    if (place) paintToken(pen, place, 0.32);
  },
});

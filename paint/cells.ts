// The cells of a board, one by one: floor, heat and scenery.
import { paintDanger, stepOf } from './danger';
import { glowOn, heatBehindState, visitedColours } from './heat';
import { centreOf, type Pen, type Style } from './pen';
import type { Picture } from './picture';
import { cornerRadius } from './things';
import { forEachVisibleCell, type Viewport } from './viewport';

const tileSide = 0.94;
const hatching = 'M0 33L33 0M0 66L66 0M2 98L98 2M34 100L100 34M67 100L100 67';

export function paintCells(pen: Pen, picture: Picture, viewport: Viewport): void {
  const { view, scene, heat, struck, deadlines } = picture;
  const standsBack = picture.showsState && !heat?.footprints;
  const step = stepOf(picture);
  const { theme } = pen;
  const colourOf = heat && visitedColours(theme, heat);
  const ghosts = heat?.label === 'ghosts' && !standsBack;
  const startCells = new Set(
    ghosts ? scene.pieces.map(({ row, col }) => row * scene.cols + col) : [],
  );
  forEachVisibleCell(scene, viewport, (index, row, col) => {
    const centre = centreOf({ row, col });
    const mark = scene.scenery.charAt(index);
    const colour = colourOf?.(index);
    const glow = heat && !standsBack ? glowOn(heat, index) : 0;
    if (mark === ' ') return;
    const isFloor = !view.solid.includes(mark);
    const tile = (share: number, style: Style): void =>
      view.hasCorners
        ? pen.disc(centre, share * cornerRadius, style)
        : pen.square(centre, share * tileSide, style);
    if (view.hasCorners && !colour) {
      // A legend's sample of a tile has no corners.
      if (scene.rows > 1) tile(0.25, { fill: theme.softInk });
    } else if (isFloor && (!colour || standsBack)) tile(1, { fill: theme.floor });
    if (struck?.[index]) {
      pen.icon(hatching, centre, view.hasCorners ? 0.4 : 0.84, {
        stroke: theme.faintInk,
        width: 0.045,
      });
    }
    pen.faded(standsBack ? heatBehindState : 1, () => {
      if (colour) tile(1, { fill: colour });
      if (!glow) return;
      // It grows and shrinks as it fades, since orange half blended with blue is mud.
      pen.faded(Math.min(1, 2.5 * glow), () => {
        tile(0.97 * Math.sqrt(glow), {
          fill: theme.frontier,
          stroke: theme.frontierOutline,
          width: 0.04,
        });
      });
    });
    const deadline = deadlines?.[index] ?? Infinity;
    if (deadline <= step)
      paintDanger(pen, centre, deadline === step, standsBack ? undefined : colour);
    if (ghosts && (colour ?? glow) && !startCells.has(index)) view.paintGhost?.(pen, mark, centre);
    view.paintScenery(pen, mark, centre, !!colour || glow > 0.5);
  });
}

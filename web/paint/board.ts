// Paints a picture of the board. The screen and the small boards of states both come from here.
import { paintCounts } from './counts';
import { frontierColour, glowingCells, visitedColours } from './heat';
import { centreOf, Pen, type Canvas2D } from './pen';
import type { Picture } from './picture';
import { paintRoute } from './route';
import type { Theme } from './theme';
import { forEachVisibleCell, type Viewport } from './viewport';

const tileSide = 0.94;
const heatBehindState = 0.45;

function paintCells(
  pen: Pen,
  { view, scene, heat, showsState }: Picture,
  viewport: Viewport,
): void {
  const { theme } = pen;
  const colourOf = heat && visitedColours(theme, heat);
  const glowing = heat && !showsState ? glowingCells(heat) : undefined;
  const startCells = new Set(scene.pieces.map(({ row, col }) => row * scene.cols + col));

  forEachVisibleCell(scene, viewport, (index, row, col) => {
    const centre = centreOf({ row, col });
    const mark = scene.scenery.charAt(index);
    const colour = colourOf?.(index);
    const glow = glowing?.get(index);
    if (!view.solid.includes(mark)) pen.square(centre, tileSide, { fill: theme.floor });
    pen.faded(showsState ? heatBehindState : 1, () => {
      if (colour) pen.square(centre, tileSide, { fill: colour });
      if (!heat || !glow) return;
      pen.faded(glow.opacity, () => {
        const fill = frontierColour(theme, heat.history, glow.count);
        pen.square(centre, tileSide - 0.03, { fill, stroke: theme.frontierOutline, width: 0.04 });
      });
    });
    if ((colour ?? glow) && !showsState && !startCells.has(index)) {
      view.paintGhost?.(pen, mark, centre);
    }
    view.paintScenery(pen, mark, centre);
  });
}

export function paintBoard(
  context: Canvas2D,
  picture: Picture,
  theme: Theme,
  viewport: Viewport,
): void {
  const { view, scene, pose, heat, route, showsState } = picture;
  const pen = new Pen(context, theme, viewport);
  paintCells(pen, picture, viewport);
  if (route) paintRoute(pen, scene.cols, route);
  view.paintPieces(pen, pose);
  if (heat && !showsState) paintCounts(pen, scene, viewport, heat);
}

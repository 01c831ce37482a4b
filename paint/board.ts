// Paints a picture of the board. The screen, the small boards of states and exports all come from here.
import { paintCells } from './cells';
import { paintCounts } from './counts';
import { isFar, paintFarCells, paintMagnified } from './far';
import { paintHighlights } from './highlights';
import { paintLevelNames } from './levels';
import { Pen, type Canvas2D } from './pen';
import type { Picture } from './picture';
import { paintRoute } from './route';
import type { Theme } from './theme';
import type { Viewport } from './viewport';

export function paintBoard(
  context: Canvas2D,
  picture: Picture,
  theme: Theme,
  viewport: Viewport,
): void {
  const { view, scene, pose, heat, route, showsState } = picture;
  const pen = new Pen(context, theme, viewport);
  const far = isFar(scene, viewport);
  if (far) paintFarCells(pen, picture);
  else paintCells(pen, picture, viewport);
  paintLevelNames(pen, picture);
  if (route) paintRoute(pen, scene, route, far);
  if (far) paintMagnified(pen, picture);
  else view.paintPieces(pen, pose);
  paintHighlights(pen, scene, picture.highlights);
  if (heat && !showsState) paintCounts(pen, scene, viewport, heat);
}

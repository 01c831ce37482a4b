// Paints a picture of the board. The screen, the small boards of states and exports all come from here.
import { paintCells } from './cells';
import { paintDrawing } from './drawing';
import { isFar, paintFarCells, paintMagnified } from './far';
import { colourAt } from './heat';
import { paintHighlights } from './highlights';
import { paintLabels } from './labels';
import { paintLevelNames } from './levels';
import { paintNames } from './names';
import { centreOf, Pen, type Canvas2D } from './pen';
import type { Picture } from './picture';
import { paintRoute } from './route';
import { paintRulers } from './rulers';
import { inkOn, type Theme } from './theme';
import { paintRing } from './things';
import type { Viewport } from './viewport';

export function paintBoard(
  context: Canvas2D,
  picture: Picture,
  theme: Theme,
  viewport: Viewport,
): void {
  const { view, scene, pose, route, showsState } = picture;
  const pen = new Pen(context, theme, viewport);
  if (picture.drawing) {
    paintDrawing(context, picture, picture.drawing, theme, viewport);
    return;
  }
  const far = isFar(scene, viewport);
  // Where the pieces would hide the search, one of the two is shown.
  const showsPieces =
    !view.isCovered || !!showsState || picture.heat?.label !== 'count' || picture.heat.layer === 0;
  const heat = view.isCovered && showsPieces ? undefined : picture.heat;
  const isHeatInFront = !showsState || !!heat?.footprints;
  const cells = (): void => paintCells(pen, { ...picture, heat }, viewport);
  const line = (): void => {
    if (route && !view.isCovered) paintRoute(pen, scene, route, far, view.hasCorners && !far);
  };
  const reach = pose.made ?? (route ? route.drawn * (route.cells.length - 1) : 0);
  const trail = route?.cells.subarray(0, Math.ceil(reach) + 1) ?? new Uint32Array();
  const over = (): void => view.paintOver?.(pen, scene, pose, trail);
  const farCells = (): void => paintFarCells(pen, picture);
  // Corners lie in front of the tiles between them. From afar, nothing may cover the route.
  const fromNear = view.hasCorners ? [over, line, cells] : [cells, line, over];
  for (const paint of far ? [farCells, over, line] : fromNear) paint();
  paintLevelNames(pen, picture);
  if (scene.labels && !view.hasAxes && !view.isCovered && !far) {
    const colourOf = heat && isHeatInFront ? colourAt(theme, heat) : undefined;
    paintNames(pen, scene, (cell) => inkOn(colourOf?.(cell) ?? theme.floor));
  }
  if (far && !viewport.isCoarse) paintMagnified(pen, picture);
  else {
    for (const start of picture.starts ?? [])
      paintRing(pen, centreOf(start), theme.start, view.hasCorners);
    if (showsPieces) view.paintPieces(pen, pose);
  }
  paintHighlights(pen, scene, picture.highlights, view.hasCorners);
  if (heat && isHeatInFront && !far) paintLabels(pen, picture, heat);
  paintRulers(pen, picture);
}

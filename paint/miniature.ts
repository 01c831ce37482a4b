// A small picture of one state.
import { paintBoard } from './board';
import { Pen, type Canvas2D } from './pen';
import type { Picture } from './picture';
import type { Theme } from './theme';
import { miniature, type Viewport } from './viewport';

export function paintMiniature(
  context: Canvas2D,
  picture: Picture,
  theme: Theme,
  { width, height }: Pick<Viewport, 'width' | 'height'>,
): void {
  const { view, scene, pose } = picture;
  if (view.paintPortrait && pose.state) {
    view.paintPortrait(
      new Pen(context, theme, { width, height, x: 0, y: 0, cell: height }),
      scene,
      pose.state,
    );
    return;
  }
  const focus = pose.state?.cell ?? pose.from[0] ?? { row: 0, col: 0 };
  paintBoard(context, picture, theme, miniature(scene, focus, width, height));
}

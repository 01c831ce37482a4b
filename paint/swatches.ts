// The small pictures of a legend, on the page and in exports.
import type { PuzzleView } from './view';
import { Pen, type Canvas2D } from './pen';
import type { Theme } from './theme';

/** Each swatch's width, in heights. */
export const swatchWidths = { frontier: 1, visited: 4, count: 1.4, route: 1.2, ghost: 1 };
export type Swatch = keyof typeof swatchWidths;

/** Paints at the context's origin. */
export function paintSwatch(
  context: Canvas2D,
  swatch: Swatch,
  theme: Theme,
  view: PuzzleView,
  height: number,
): void {
  const across = swatchWidths[swatch];
  const width = across * height;
  const pen = new Pen(context, theme, { width, height, x: 0, y: 0, cell: height });
  const centre = [across / 2, 0.5] as const;
  const gradient = (colours: string[]): CanvasGradient => {
    const fill = context.createLinearGradient(0, 0, width, 0);
    colours.forEach((colour, at) => fill.addColorStop(at / (colours.length - 1), colour));
    return fill;
  };
  switch (swatch) {
    case 'frontier':
      pen.square(centre, 0.9, {
        fill: gradient(theme.frontier),
        stroke: theme.frontierOutline,
        width: 0.09,
      });
      break;
    case 'visited':
      pen.box(centre, across, 0.54, 0.27, { fill: gradient(theme.visited) });
      break;
    case 'count':
      pen.box(centre, across, 1, 0.28, { fill: theme.floor });
      pen.text('12', centre, 0.68, theme.ink);
      break;
    case 'route':
      pen.box(centre, across, 0.18, 0.09, { fill: theme.ink });
      break;
    case 'ghost': {
      pen.square(centre, 1, { fill: theme.visited[theme.name === 'dark' ? 60 : 8] });
      // Closer and darker than on the board, so that the thin lines show at this size.
      const closer = pen.magnified(centre, height * 1.5);
      for (let coat = 0; coat < 3; coat++) view.paintGhost?.(closer, '', centre);
    }
  }
}

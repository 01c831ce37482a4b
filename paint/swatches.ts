// The small pictures of a legend, on the page and in exports.
import type { Mark } from '../lib/engine';
import { paintBoard } from './board';
import { Pen, type Canvas2D } from './pen';
import { goalColour, type Theme } from './theme';
import { paintRing, paintToken } from './things';
import { sample, still, type PuzzleView } from './view';
import { fit } from './viewport';

/** Each swatch's width, in heights. */
const widths = {
  frontier: 1,
  visited: 4,
  number: 1.4,
  arrow: 1,
  route: 1.2,
  ghost: 1,
  later: 1.2,
  picked: 1.2,
  seen: 1.4,
  start: 1,
  frame: 1,
  goal: 1,
  end: 1,
  token: 1,
  danger: 2,
  ring: 1.2,
  climb: 1.6,
  kinds: 3.2,
};

/** One of those, a mark of the board, or the colour of one of the map's kinds. */
export type Swatch = keyof typeof widths | Pick<Mark, 'symbols' | 'moves'> | number;

export const widthOf = (swatch: Swatch): number =>
  typeof swatch === 'string' ? widths[swatch] : 1;

/** A board of one cell, with that mark on it. */
export function paintMark(
  context: Canvas2D,
  { symbols, moves }: Pick<Mark, 'symbols' | 'moves'>,
  theme: Theme,
  view: PuzzleView,
  side: number,
): void {
  const symbol = symbols.charAt(0);
  const pieces = moves ? [{ row: 0, col: 0, mark: symbol }] : [];
  const scene = sample(moves ? '.' : symbol, pieces);
  paintBoard(
    context,
    { view, scene, pose: still(pieces), highlights: [] },
    theme,
    fit(scene, side, side, 0),
  );
}

/** Paints at the context's origin. */
export function paintSwatch(
  context: Canvas2D,
  swatch: Swatch,
  theme: Theme,
  view: PuzzleView,
  height: number,
): void {
  const across = widthOf(swatch);
  const width = across * height;
  const pen = new Pen(context, theme, { width, height, x: 0, y: 0, cell: height });
  const centre = [across / 2, 0.5] as const;
  const stripe = (fill: string): void => pen.box(centre, across, 0.18, 0.09, { fill });
  if (typeof swatch === 'object') paintMark(context, swatch, theme, view, height);
  else if (typeof swatch === 'number') pen.disc(centre, 0.36, { fill: theme.kinds[swatch] });
  else {
    const painters: Record<keyof typeof widths, () => void> = {
      frontier: () =>
        pen.square(centre, 0.9, {
          fill: theme.frontier,
          stroke: theme.frontierOutline,
          width: 0.09,
        }),
      visited() {
        const fill = context.createLinearGradient(0, 0, width, 0);
        theme.visited.forEach((colour, at, { length }) =>
          fill.addColorStop(at / (length - 1), colour),
        );
        pen.box(centre, across, 0.54, 0.27, { fill });
      },
      number() {
        pen.box(centre, across, 1, 0.28, { fill: theme.floor });
        pen.text('12', centre, 0.68, theme.ink);
      },
      arrow: () =>
        pen.icon('M85 50H15M42 24L15 50L42 76', centre, 1, { stroke: theme.ink, width: 0.1 }),
      route: () => stripe(theme.ink),
      later: () => stripe(theme.faintInk),
      picked() {
        stripe(theme.picked);
        pen.disc([0.9, 0.5], 0.3, { fill: theme.picked });
      },
      seen: () =>
        pen.line(
          [
            [0.1, 0.5],
            [across, 0.5],
          ],
          { stroke: theme.softInk, width: 0.08, dash: [0.2, 0.22] },
        ),
      danger: () => theme.danger.forEach((fill, at) => pen.square([at + 0.5, 0.5], 0.9, { fill })),
      start: () => paintRing(pen, centre, theme.start, true),
      frame: () => paintRing(pen, centre, theme.start),
      end: () => paintRing(pen, centre, goalColour, true),
      token: () => paintToken(pen, centre, 0.42),
      ring: () => stripe(theme.frontier),
      kinds: () =>
        theme.kinds.forEach((fill, at) => pen.disc([0.2 + at * 0.4, 0.5], 0.19, { fill })),
      climb() {
        pen.line(
          [
            [0.1, 0.5],
            [1.4, 0.5],
          ],
          { stroke: theme.frontierOutline, width: 0.11, dash: [0.25, 0.22] },
        );
        pen.line(
          [
            [1.15, 0.25],
            [1.5, 0.5],
            [1.15, 0.75],
          ],
          { stroke: theme.frontierOutline, width: 0.11 },
        );
      },
      goal: () => pen.disc(centre, 0.34, { fill: goalColour }),
      ghost() {
        pen.square(centre, 1, { fill: theme.visited[theme.name === 'dark' ? 60 : 8] });
        // Closer and darker than on the board, so that the thin lines show at this size.
        const closer = pen.magnified(centre, height * 1.5);
        for (let coat = 0; coat < 3; coat++) view.paintGhost?.(closer, '', centre);
      },
    };
    painters[swatch]();
  }
}

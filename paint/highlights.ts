// Frames round cells, and badges for moves. Each badge has its own shape as well as its colour.
import type { Way } from '../lib/engine';
import { centreOf, shifted, type Pen, type Point } from './pen';
import type { Highlight } from './picture';
import type { Size } from './viewport';

const red = '#d92643';
const badgeColours = { new: '#0f8a5f', seen: '#667085', refused: red, trying: '#e06c00' };
const signs = { refused: 'M32 32L68 68M68 32L32 68', seen: 'M30 39H70M30 61H70' };

const shaft: Point[] = [
  [-26, 0],
  [24, 0],
];
const barbs: Point[] = [
  [4, -22],
  [26, 0],
  [4, 22],
];

/** Some moves, such as pouring, have no direction on the board. */
export const isPointing = ({ offset, levels }: Way): boolean =>
  !!(offset.row || offset.col || levels);

/** An arrow along the move, or a double chevron for one that changes level. */
export function arrowOf({ offset, levels }: Pick<Way, 'offset' | 'levels'>): string {
  if (levels < 0) return 'M54 32L36 50L54 68M72 32L54 50L72 68';
  if (levels > 0) return 'M46 32L64 50L46 68M28 32L46 50L28 68';
  const angle = Math.atan2(offset.row, offset.col);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = ([x, y]: Point): string =>
    [50 + x * cos - y * sin, 50 + x * sin + y * cos].join(' ');
  return [shaft, barbs].map((line) => `M${line.map(turned).join('L')}`).join('');
}

/** From the cell's centre to the badge: on its side or corner, or for a jump where that lands. */
function reachOf({ offset, levels }: Way, size: number): Point {
  const isJump = Math.max(Math.abs(offset.row), Math.abs(offset.col)) > 1;
  const reach = isJump ? 1 : Math.max(0.55, size);
  return levels ? [levels * reach, -reach] : [offset.col * reach, offset.row * reach];
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export function paintHighlights(
  pen: Pen,
  { rows, cols }: Size,
  highlights: Highlight[],
  isRound = false,
): void {
  const { theme } = pen;
  const atLeast = (size: number, pixels: number): number => Math.max(size, pixels / pen.cell);
  // The cells that a length spans, which differ along and across a stretched board.
  const [perCol, perRow] = [pen.cell / pen.pitch[0], pen.cell / pen.pitch[1]];
  const onBoard = ([x, y]: Point, margin: number): Point => [
    clamp(x, margin * perCol, cols - margin * perCol),
    clamp(y, margin * perRow, rows - margin * perRow),
  ];

  for (const highlight of highlights) {
    if ('way' in highlight) continue;
    const { kind, cell } = highlight;
    const stroke = { hovered: theme.ink, selected: theme.ink, lit: '#f07800', obstacle: red }[kind];
    const width = kind === 'hovered' ? atLeast(0.025, 1.5) : atLeast(0.07, 2.5);
    const centre = centreOf(cell);
    const isBeside = cell.col < 0 || cell.col >= cols;
    if (isBeside || cell.row < 0 || cell.row >= rows) {
      // What is in the way is the edge itself.
      const [across, down] = isBeside ? [width * 1.4, 0.9 / perRow] : [0.9 / perCol, width * 1.4];
      pen.box(onBoard(centre, width / 2), across, down, width / 2, { fill: stroke });
    } else {
      const fill = kind === 'lit' || kind === 'obstacle' ? `${stroke}30` : undefined;
      const [across, down] = [atLeast(0.98 / perCol - width, 6), atLeast(0.98 / perRow - width, 6)];
      if (isRound) pen.disc(centre, across * 0.45, { stroke, width, fill });
      else pen.box(centre, across, down, 0.13 * Math.min(across, down), { stroke, width, fill });
    }
  }

  for (const highlight of highlights) {
    if (!('way' in highlight) || !isPointing(highlight.way)) continue;
    const { kind, cell, way } = highlight;
    const size = atLeast(Math.min(0.36, 36 / pen.cell), 15);
    const [dx, dy] = reachOf(way, size);
    const centre = onBoard(shifted(centreOf(cell), dx * perCol, dy * perRow), size / 2);
    paintBadge(pen, kind, way, centre, size);
  }
}

function paintBadge(
  pen: Pen,
  kind: keyof typeof badgeColours,
  way: Way,
  centre: Point,
  size: number,
): void {
  pen.disc(centre, size / 2, { fill: badgeColours[kind], stroke: '#fff', width: size * 0.08 });
  const sign = kind === 'refused' || kind === 'seen' ? signs[kind] : arrowOf(way);
  pen.icon(sign, centre, size, { stroke: '#fff', width: size * 0.12 });
}

// The colours that a search gives to cells. Only a cell that is reached for the first time glows:
// a whole frontier hops between a chessboard's two colours, and would make the board strobe.
import type { History } from '../lib/history';
import type { Heat } from './picture';
import { visitedColour, type Theme } from './theme';

type Colouring = (cell: number) => string | undefined;

/** How strongly the heat shows while the board holds one particular state. */
export const heatBehindState = 0.45;

const logShare = (count: number, most: number): number =>
  most > 1 ? Math.min(1, Math.log(count) / Math.log(most)) : 0.5;

export function layerColour(theme: Theme, most: History['most'], layer: number): string {
  return visitedColour(theme, layer / Math.max(1, most.layer));
}

/** The layer that first reached a cell or, in single steps, its dist so far. */
export const distanceOf = ({ history, footprints }: Heat, cell: number): number =>
  (footprints ? footprints.get(cell)?.dist : history.firstLayer[cell]) ?? Infinity;

/** Gives each cell's colour under the glow, or nothing where no state has been yet. */
export function visitedColours(theme: Theme, heat: Heat): Colouring {
  const { history, most, layer, previousLayer, fade } = heat;
  const totals = heat.colourBy === 'count' ? history.totalsAt(layer) : undefined;
  // A new cell stays bare until the glow has faded in over it.
  const settled = fade < 1 && previousLayer === layer - 1 ? previousLayer : layer;
  return (cell) => {
    const first = distanceOf(heat, cell);
    if (heat.footprints ? first === Infinity : first > settled) return undefined;
    if (!totals) return layerColour(theme, most, first);
    return visitedColour(theme, logShare(totals[cell] ?? 1, most.onCell));
  };
}

/** The layers whose new cells glow, or did a moment ago. */
export function glowingLayers({
  layer,
  previousLayer,
  fade,
}: Heat): { layer: number; opacity: number }[] {
  return [
    { layer: previousLayer, opacity: 1 - fade },
    { layer, opacity: fade },
  ].filter(({ opacity }) => opacity > 0);
}

/** From 0 to 1. */
export function glowOn(
  { history, footprints, layer, previousLayer, fade }: Heat,
  cell: number,
): number {
  if (footprints) return footprints.get(cell)?.waits ? 1 : 0;
  const first = history.firstLayer[cell];
  return (first === layer ? fade : 0) + (first === previousLayer ? 1 - fade : 0);
}

/** The colour that a cell mostly shows. */
export function colourAt(theme: Theme, heat: Heat): Colouring {
  const visited = visitedColours(theme, heat);
  return (cell) => (glowOn(heat, cell) > 0.4 ? theme.frontier : visited(cell));
}

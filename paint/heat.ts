// The colours that a search gives to cells.
import type { History } from '../lib/history';
import type { Heat } from './picture';
import { mixed, visitedColour, type Theme } from './theme';

export interface Glow {
  opacity: number;
  count: number;
}

/** How strongly the heat shows while the board holds one particular state. */
export const heatBehindState = 0.45;

const logShare = (count: number, most: number): number =>
  most > 1 ? Math.min(1, Math.log(count) / Math.log(most)) : 1;

export function layerColour(theme: Theme, most: History['most'], layer: number): string {
  return visitedColour(theme, layer / Math.max(1, most.firstLayer));
}

/** Gives each cell's colour under the frontier, or nothing where no state has been yet. */
export function visitedColours(theme: Theme, heat: Heat): (cell: number) => string | undefined {
  const { history, most, layer, previousLayer, fade } = heat;
  const totals = heat.colourBy === 'count' ? history.totalsAt(layer) : undefined;
  // A new cell stays bare until the frontier has faded in over it.
  const settled = fade < 1 && previousLayer === layer - 1 ? previousLayer : layer;
  return (cell) => {
    const first = history.firstLayer[cell] ?? Infinity;
    if (first > settled) return undefined;
    if (!totals) return layerColour(theme, most, first);
    return visitedColour(theme, logShare(totals[cell] ?? 1, most.onCell));
  };
}

/** The layers that glow as frontier, or did a moment ago. */
export function glowingLayers(heat: Heat): { layer: number; opacity: number }[] {
  const { layer, previousLayer, fade, linger } = heat;
  return [
    { layer: previousLayer - 1, opacity: (1 - fade) * linger },
    { layer: previousLayer, opacity: 1 - fade },
    { layer: layer - 1, opacity: fade * linger },
    { layer, opacity: fade },
  ].filter(({ opacity }) => opacity > 0);
}

export function glowingCells(heat: Heat): Map<number, Glow> {
  const glowing = new Map<number, Glow>();
  for (const { layer, opacity } of glowingLayers(heat)) {
    const { cells, counts } = heat.history.entries(layer);
    cells.forEach((cell, entry) => {
      const before = glowing.get(cell)?.opacity ?? 0;
      glowing.set(cell, { opacity: Math.min(1, before + opacity), count: counts[entry] ?? 1 });
    });
  }
  return glowing;
}

export function frontierColour(theme: Theme, { most }: Heat, count: number): string {
  return mixed(theme.frontier, logShare(count, most.inLayerOnCell));
}

// The colours that a search gives to cells.
import { interpolateRgb } from 'd3-interpolate';
import type { History } from '../model/history';
import type { Heat } from './picture';
import { visitedColour, type Theme } from './theme';

export interface Glow {
  opacity: number;
  count: number;
}

const logShare = (count: number, most: number): number =>
  most > 1 ? Math.log(count) / Math.log(most) : 1;

export function layerColour(theme: Theme, history: History, layer: number): string {
  return visitedColour(theme, layer / Math.max(1, history.most.firstLayer));
}

/** Gives each cell's colour under the frontier, or nothing where no state has been yet. */
export function visitedColours(theme: Theme, heat: Heat): (cell: number) => string | undefined {
  const { history, layer, previousLayer, fade } = heat;
  const totals = history.totalsAt(layer);
  // A new cell stays bare until the frontier has faded in over it.
  const settled = fade < 1 && previousLayer === layer - 1 ? previousLayer : layer;
  return (cell) => {
    const first = history.firstLayer[cell] ?? Infinity;
    if (first > settled) return undefined;
    if (heat.colourBy === 'layer') return layerColour(theme, history, first);
    return visitedColour(theme, logShare(totals[cell] ?? 1, history.most.onCell));
  };
}

/** The cells that glow as frontier, or did a moment ago. */
export function glowingCells({
  history,
  layer,
  previousLayer,
  fade,
  linger,
}: Heat): Map<number, Glow> {
  const glowing = new Map<number, Glow>();
  const add = (source: number, opacity: number): void => {
    if (opacity === 0) return;
    const { cells, counts } = history.entries(source);
    cells.forEach((cell, entry) => {
      const before = glowing.get(cell)?.opacity ?? 0;
      glowing.set(cell, { opacity: Math.min(1, before + opacity), count: counts[entry] ?? 1 });
    });
  };
  add(previousLayer - 1, (1 - fade) * linger);
  add(previousLayer, 1 - fade);
  add(layer - 1, fade * linger);
  add(layer, fade);
  return glowing;
}

export function frontierColour(theme: Theme, history: History, count: number): string {
  return interpolateRgb(...theme.frontier)(logShare(count, history.most.inLayerOnCell));
}

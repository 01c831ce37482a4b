import type { WatchedCase } from './watched-case';

/** How a case comes onto the board: playing from its start, or paused on a layer. */
export interface Arrival {
  layer?: number;
  onShown?: (watched: WatchedCase) => void;
  onSearched?: (watched: WatchedCase) => void;
}

export const playing: Arrival = {};
export const atOutcome: Arrival = { layer: Infinity };

// The cells that a loop has pushed by some moment, so that the board can follow single steps.
import type { State } from '../../../lib/engine';
import type { Footprints } from '../../../paint/picture';
import type { WatchedCase } from '../watched-case';
import type { Moment } from './moments';

/** Each earlier turn has to be asked for, so past this many the board shows whole layers. */
export const mostFollowedTurns = 500;

/** From the last moment of each turn that is over, and then the moment on show. */
export function footprintsOf(watched: WatchedCase, moments: Moment[]): Footprints {
  const cellOf = ({ cell }: State): number => watched.indexOf(cell);
  // With weights, layer 0 also holds what free moves lead to, which is still to be pushed.
  const starts = watched.isWeighted ? [] : watched.history.entries(0).cells;
  const prints: Footprints = new Map([...starts].map((cell) => [cell, { dist: 0, waits: true }]));
  for (const { state, judged } of moments) {
    prints.set(cellOf(state), { dist: state.layer, waits: false });
    for (const { isNew, next, cost } of judged) {
      if (isNew && next) prints.set(cellOf(next), { dist: state.layer + cost, waits: true });
    }
  }
  return prints;
}

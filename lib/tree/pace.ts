// Sets another method to the clock of breadth-first search, so that the two can share a seek bar.
import { bisectRight } from 'd3-array';
import type { Work } from '../work';

// Once breadth-first search has ended, each tick is this much longer than all before it.
const growth = 0.15;

export interface Pace {
  /** By the end of each tick: the states visited, and the turns of its loop taken. */
  ends: Uint32Array;
  turnsBy: Uint32Array;
}

/**
 * In tick k the method goes on until it has visited as many states as breadth-first search has by
 * layer k, and then ends its turn. `turns` holds the turn in which each of its states was met.
 */
export function* paceOf(turns: Uint32Array, allTurns: number, visited: number[]): Work<Pace> {
  const [ends, turnsBy] = [[bisectRight(turns, 0)], [0]];
  for (let [end = 0] = ends; end < turns.length;) {
    const due = visited[ends.length] ?? Math.ceil(end * (1 + growth));
    const turn = turns[Math.min(turns.length, Math.max(end + 1, due)) - 1] ?? 0;
    ends.push((end = bisectRight(turns, turn)));
    turnsBy.push(turn);
    if (ends.length % 16_384 === 0) yield;
  }
  // Its last turns may meet nothing new.
  if (ends.length === 1 && allTurns > 0) ends.push(turns.length);
  turnsBy[ends.length - 1] = allTurns;
  return { ends: new Uint32Array(ends), turnsBy: new Uint32Array(turnsBy) };
}

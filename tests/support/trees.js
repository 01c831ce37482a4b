// Trees in the order of a queue, with no engine behind them.
import fc from 'fast-check';
import { bearingsOf, boundsOf } from '../../lib/tree/chart';

/** The result of some work, done in one go. */
export function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** `broods` holds how many children each node has. Those past its end have none. */
export function chartOf(starts, broods) {
  const parents = Array.from({ length: starts }, (_, node) => node);
  const ends = [starts];
  for (let node = 0; node < parents.length; node++) {
    parents.push(...Array(broods[node] ?? 0).fill(node));
    if (node + 1 === ends.at(-1) && parents.length > node + 1) ends.push(parents.length);
  }
  const tree = { ends: Uint32Array.from(ends), parents: Uint32Array.from(parents) };
  const bearings = finished(bearingsOf(tree));
  return { ...tree, bearings, bounds: finished(boundsOf(tree, bearings)) };
}

export const nodesOf = ({ parents }) => Array.from(parents.keys());

export const charts = fc
  .tuple(
    fc.constantFrom(1, 1, 2, 5),
    fc.array(fc.constantFrom(0, 1, 1, 2, 3), { maxLength: 120, size: 'max' }),
  )
  .map(([starts, broods]) => chartOf(starts, broods));

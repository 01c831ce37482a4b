// Explains a push that no legal move leads to.
import { greatest, range, rollup } from 'd3-array';
import type { Move, State } from '../engine';
import type { Deed, Difference, Odd } from './difference';
import type { Matching } from './matching';
import { isSame } from './placement';

const mostLearntFrom = 3000;

export const pushOf = ({ traced, values }: Matching, node: number): Deed => ({
  node,
  line: traced.lines[node] ?? 0,
  values: values.describe(node),
});

/** The one move that goes that way, if only one does. */
export function moveMeant(matching: Matching, node: number, before: State): Move | undefined {
  const [from, to] = [matching.spotOf(matching.traced.parents[node] ?? 0), matching.spotOf(node)];
  if (typeof from === 'string' || typeof to === 'string') return undefined;
  const offset = { row: to.row - from.row, col: to.col - from.col };
  const moves = matching.rules.movesFrom(before);
  const alike = moves.filter(
    ({ way }) =>
      Math.sign(way.offset.row) === Math.sign(offset.row) &&
      Math.sign(way.offset.col) === Math.sign(offset.col),
  );
  return (
    moves.find(({ way }) => isSame(way.offset, offset)) ??
    (alike.length === 1 ? alike[0] : undefined)
  );
}

/**
 * A move may land on the right cell with a wrong pose, which shows only a move later. It is told by
 * a value that nearly always goes with one pose, and here does not.
 */
export function oddValueOf(matching: Matching, node: number): Odd | undefined {
  const { values } = matching;
  const poseOf = (lesson: Matching, each: number): string | undefined =>
    lesson.statesOf(each)[0]?.key.replace(/^[^-]+/, '');
  const rows = matching.lessons.flatMap((lesson) =>
    range(Math.min(lesson.traced.size, mostLearntFrom))
      .map((each) => ({ pose: poseOf(lesson, each), columns: lesson.values.columnsOf(each) }))
      .filter(({ pose }) => pose),
  );
  for (const [at, { name, value }] of values.columnsOf(node).entries()) {
    const counts = rollup(
      rows,
      ({ length }) => length,
      ({ pose }) => pose,
      ({ columns }) => columns[at]?.value,
    );
    const usual = new Map(
      Array.from(counts, ([pose, each]) => [pose, greatest(each, ([, count]) => count)?.[0]]),
    );
    const agreeing = rows.filter(
      ({ pose, columns }) => usual.get(pose) === columns[at]?.value,
    ).length;
    const isPose =
      usual.size > 1 &&
      usual.size <= 4 &&
      new Set(usual.values()).size === usual.size &&
      agreeing >= 0.6 * rows.length;
    const wanted = usual.get(poseOf(matching, node));
    if (isPose && wanted !== value && [...usual.values()].includes(value))
      return { given: `${name}=${String(value)}`, usual: `${name}=${String(wanted)}` };
  }
  return undefined;
}

/** Nothing where the node seems to be the state that it was matched with. */
export function oddPush(matching: Matching, node: number): Difference | undefined {
  const parent = matching.traced.parents[node] ?? node;
  const [before] = matching.statesOf(parent);
  const odd = parent !== node && before && oddValueOf(matching, node);
  if (!odd) return undefined;
  const pushed = pushOf(matching, node);
  return {
    kind: 'illegal',
    line: pushed.line,
    pushed,
    from: pushOf(matching, parent),
    before,
    meant: undefined,
    odd,
  };
}

export function illegalPush(
  matching: Matching,
  node: number,
  before: State,
  meant = moveMeant(matching, node, before),
): Difference {
  const [parent, pushed] = [matching.traced.parents[node] ?? 0, pushOf(matching, node)];
  const next = meant?.next && { state: meant.next, place: matching.describe(meant.next) };
  return (
    oddPush(matching, parent) ?? {
      kind: 'illegal',
      line: pushed.line,
      pushed,
      from: pushOf(matching, parent),
      before,
      meant: meant && { way: meant.way, refusal: meant.refusal, next },
    }
  );
}

// Picks one of a run's searches, and places it on a board if it can be.
import { greatest, range } from 'd3-array';
import type { Scene } from '../engine';
import { guessByLook, guessByRules } from './guess';
import { Matching } from './matching';
import type { Placement } from './placement';
import type { Trace } from './reader';
import type { Rules } from './rules';
import { Values } from './values';

export interface Followed {
  trace: Trace;
  /** Its place among the trace's searches. */
  index: number;
  values: Values;
  scene: Scene | undefined;
  placement: Placement | undefined;
  matching: Matching | undefined;
}

/** What the viewer has chosen, in place of a guess. */
export interface Wish {
  search?: number | undefined;
  placement?: Placement | undefined;
}

const mostWeighed = 8;

export function followByLook(
  trace: Trace,
  source: string,
  boards: Scene[],
  wish: Wish,
): Followed | undefined {
  const { searches } = trace;
  const each = searches.length / boards.length;
  const boardOf = (index: number): number =>
    Number.isInteger(each) ? Math.floor(index / each) : -1;
  // The largest search of a board shows best what its values mean, and is the one most worth watching.
  const largestBeside = (index: number): number =>
    greatest(
      range(searches.length).filter((other) => boardOf(other) === boardOf(index)),
      (other) => searches[other]?.size,
    ) ?? 0;
  const index = wish.search ?? largestBeside(0);
  const [own, largest] = [searches[index], searches[largestBeside(index)]];
  if (!own || !largest) return undefined;
  const [values, taught] = [new Values(own, source), new Values(largest, source)];
  const isAlike = taught.namesOfColumns.join() === values.namesOfColumns.join();
  const scenes = boardOf(index) < 0 ? boards : boards.slice(boardOf(index)).slice(0, 1);
  const looks = scenes.map((scene) => ({
    scene,
    ...guessByLook(isAlike && scenes.length === 1 ? taught : values, scene),
  }));
  const look = greatest(looks, ({ score = 0 }) => score);
  return {
    trace,
    index,
    values,
    scene: look?.scene,
    placement: wish.placement ?? look?.placement,
    matching: undefined,
  };
}

export function followByRules(
  trace: Trace,
  source: string,
  rules: Rules,
  wish: Wish,
  rehearsal?: Matching,
): Followed | undefined {
  const { scene } = rules;
  const first = wish.search ?? 0;
  const options = trace.searches
    .slice(first, first + (wish.search === undefined ? mostWeighed : 1))
    .map((traced, at) => {
      const values = new Values(traced, source);
      const isAlike = rehearsal?.values.namesOfColumns[0] === values.namesOfColumns[0];
      const guess = guessByRules(values, rules, isAlike ? rehearsal?.placement : undefined);
      const ruled = wish.placement ?? guess?.placement;
      const matching = ruled && new Matching(values, ruled, rules, rehearsal);
      const placement = ruled ?? (scene.labels ? undefined : guessByLook(values, scene)?.placement);
      // A search from the start comes before one that only fits the moves, as a fire's does.
      const score = (guess?.score ?? -Infinity) + (matching?.statesOf(0).length ? 1000 : 0);
      return { trace, index: first + at, values, scene, placement, matching, score };
    });
  return greatest(options, ({ score }) => score);
}

// A program's pushes, pops and skipped moves, one at a time and in the order in which they came.
import type { State } from '../../lib/engine';
import type { Traced } from '../../lib/trace/traced';

/** A turn begins with a pop. Turn 0 is what comes before the first, and a beat is a deed in a turn. */
export interface Position {
  turn: number;
  beat: number;
}

export interface Step extends Position {
  verb: 'pushed' | 'popped' | 'skipped';
  line: number;
  /** The state that is pushed, or else the one whose turn it is. */
  state: State;
  from: State | undefined;
  /** In this turn, and in the search. */
  beats: number;
  turns: number;
  pushed: number;
  waiting: number;
  /** The oldest of those that wait. */
  front: State[];
}

const mostShown = 12;

export function stepsOf(traced: Traced, stateOf: (node: number) => State) {
  const { pops, pushedBefore, size } = traced;
  const turnOf = new Uint32Array(size).fill(pops.length + 1);
  pops.forEach((node, pop) => (turnOf[node] = pop + 1));

  function deedsIn(turn: number) {
    const [begin = 0, end = size] = [pushedBefore[turn - 1], pushedBefore[turn]];
    const node = pops[turn - 1] ?? 0;
    const popped = {
      verb: 'popped',
      node,
      line: traced.popLines[turn - 1] ?? 0,
      pushed: begin,
    } as const;
    const pushes = traced.lines
      .slice(begin, end)
      .map(
        (line, at) => ({ verb: 'pushed', node: begin + at, line, pushed: begin + at + 1 }) as const,
      );
    const skips = (traced.skips.get(turn - 1) ?? []).map(
      (skip) => ({ verb: 'skipped', node, ...skip }) as const,
    );
    return [
      ...(turn > 0 ? [popped] : []),
      ...[...pushes, ...skips].sort((a, b) => a.pushed - b.pushed),
    ];
  }

  return {
    /** A beat past the end of its turn is the last. */
    stepAt({ turn, beat }: Position): Step | undefined {
      const deeds = deedsIn(turn);
      const deed = deeds[beat] ?? deeds.at(-1);
      if (!deed) return undefined;
      const { verb, node, line, pushed } = deed;
      const front: State[] = [];
      for (let each = 0; each < pushed && front.length < mostShown; each++)
        if ((turnOf[each] ?? 0) > turn) front.push(stateOf(each));
      const from =
        verb === 'pushed' && !traced.isStart(node) ? stateOf(traced.parents[node] ?? 0) : undefined;
      const counts = { beats: deeds.length, turns: pops.length, pushed, waiting: pushed - turn };
      return {
        turn,
        beat: deeds.indexOf(deed),
        verb,
        line,
        state: stateOf(node),
        from,
        front,
        ...counts,
      };
    },

    /** That of its push, for one that is never popped. */
    positionOf(node: number, verb: 'pushed' | 'popped'): Position {
      const popped = turnOf[node] ?? 0;
      if (verb === 'popped' && popped <= pops.length) return { turn: popped, beat: 0 };
      const turn = pushedBefore.findLastIndex((before) => before <= node) + 1;
      return {
        turn,
        beat: deedsIn(turn).findIndex((deed) => deed.node === node && deed.verb === 'pushed'),
      };
    },
  };
}

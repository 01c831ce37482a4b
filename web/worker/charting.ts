// The calls that lay a search out as a map or as floors. Each is about the watched search, as
// far as it has got, or about the contest that has just been run beside it.

import type { CaseSearch } from '../../lib/case-search';
import type { Junction, State } from '../../lib/engine';
import {
  bearingsOf,
  boundsOf,
  layerOf,
  mostCharted,
  nowhere,
  type Chart,
} from '../../lib/tree/chart';
import { floorsOf, groupBy, type Storeys } from '../../lib/tree/floors';
import { chartedEnds, eachStretch, readTree } from '../../lib/tree/read';
import type { Work } from '../../lib/work';
import { handedOver } from './handed-over';
import { pacedTree } from './racing';
import type { Contest, Session } from './session';

/** As many as the map has colours for. */
const mostNamed = 8;

/** The values of a field: a number for each node, how many there are, and a state for the first few. */
export interface Shading {
  groups: Uint32Array;
  count: number;
  firsts: State[];
}

export function charting(session: Session) {
  const { engine } = session;

  /** A mistake has a tree of its own. A method lights that of the watched search. */
  const treeOf = (contest?: Contest): CaseSearch | undefined =>
    typeof contest === 'object' ? session.heldRival(contest) : session.survey;

  function routeIn(tree: CaseSearch, { puzzle, search }: CaseSearch): Uint32Array {
    const route = search.route();
    return route === undefined ? new Uint32Array() : engine.placesAlong(tree.search, puzzle, route);
  }

  const canGrow = ({ search, states }: CaseSearch): boolean =>
    search.status() === 'running' && states < mostCharted;

  function* survey(isEnough: (surveyed: CaseSearch) => boolean): Work<CaseSearch> {
    const surveyed = session.survey;
    if (surveyed.layerCount === 0) surveyed.run(0, 1);
    for (; !isEnough(surveyed) && canGrow(surveyed); yield) {
      surveyed.run(0, surveyed.expanded + Math.min(8192, 64 + surveyed.expanded));
    }
    return surveyed;
  }

  function* chartOf(tree: CaseSearch, solved: CaseSearch, layers: number): Work<Chart | undefined> {
    if (tree.layerCount === 0) return undefined;
    const { ends, parents, moves, cells } = yield* readTree(
      engine,
      tree,
      chartedEnds(tree, layers),
    );
    const nodes = { ends, parents, moves, cells };
    const whole = routeIn(tree, solved);
    const route = whole.filter((node) => node < parents.length);
    const goal = route.length === whole.length ? route.at(-1) : undefined;
    const bearings = yield* bearingsOf(nodes);
    return {
      ...nodes,
      bearings,
      bounds: yield* boundsOf(nodes, bearings),
      route,
      goal,
      isWhole:
        ends.length >= layers &&
        (solved !== session.watched || solved.search.status() !== 'running'),
    };
  }

  /** The survey goes past the goal's layer as far as the runner has. */
  function* visitedChart(runner: CaseSearch): Work<Chart | undefined> {
    const { watched } = session;
    const places = new Uint32Array(runner.states).fill(nowhere);
    let tree = yield* survey(({ layerCount }) => layerCount >= watched.layerCount);
    for (let isLast = false; !isLast;) {
      yield* eachStretch(places.length, (begin, end) => {
        places.set(engine.placesIn(tree.search, runner.search, begin, end), begin);
      });
      const surveyed = tree.states;
      isLast = !canGrow(tree) || places.every((place) => place < surveyed);
      if (!isLast) tree = yield* survey(({ states }) => states > 1.5 * surveyed);
    }
    // A survey that has run dry lacks only states that the start cannot reach.
    const isDry = tree.search.status() === 'impossible';
    const furthest = places.reduce(
      (most, place) => (isDry && place === nowhere ? most : Math.max(most, place)),
      0,
    );
    const layers = layerOf({ ends: Uint32Array.from(tree.ends) }, furthest) + 1;
    const chart = yield* chartOf(tree, watched, Math.max(watched.layerCount, layers));
    if (!chart) return undefined;
    const { ends } = yield* pacedTree(engine, runner, watched);
    const times = new Uint32Array(chart.parents.length).fill(nowhere);
    ends.forEach((end, tick) => {
      for (const place of places.subarray(ends[tick - 1] ?? 0, end)) times[place] = tick;
    });
    return { ...chart, visitor: { times, route: routeIn(tree, runner) } };
  }

  function* chart(contest?: Contest): Work<Chart | undefined> {
    const { watched } = session;
    if (contest === undefined) {
      const tree = yield* survey(({ layerCount }) => layerCount >= watched.layerCount);
      return yield* chartOf(tree, watched, watched.layerCount);
    }
    const rival = session.heldRival(contest);
    if (!rival) return undefined;
    return yield* typeof contest === 'string'
      ? visitedChart(rival)
      : chartOf(rival, rival, rival.layerCount);
  }

  function* floors(cellCount: number, contest?: Contest): Work<Storeys | undefined> {
    const { watched } = session;
    const solved = contest === undefined ? watched : session.heldRival(contest);
    if (!solved) return undefined;
    const searched = contest
      ? solved
      : yield* survey(({ layerCount }) => layerCount >= watched.layerCount);
    const tree = yield* typeof contest === 'string'
      ? pacedTree(engine, searched, watched)
      : readTree(engine, searched, chartedEnds(searched, solved.layerCount));
    const storeys = yield* floorsOf(engine, searched, tree, routeIn(searched, solved), cellCount);
    const charted = { lastLayer: tree.ends.length - 1, states: tree.cells.length };
    return storeys && charted.states < solved.states ? { ...storeys, charted } : storeys;
  }

  function* shading(field: string, count: number, contest?: Contest): Work<Shading | undefined> {
    const tree = treeOf(contest);
    const grouping = tree && (yield* groupBy(engine, tree, count, field));
    if (!grouping) return undefined;
    const { groups, firstNodes } = grouping;
    const firsts = firstNodes
      .slice(0, mostNamed)
      .flatMap((node) => engine.junctionAt(tree.search, node)?.state ?? []);
    return { groups, count: firstNodes.length, firsts };
  }

  const job = <Result>(
    lane: string,
    [contest, ...details]: [Contest | undefined, ...unknown[]],
    begin: () => Work<Result>,
  ) => handedOver(session.work([contest, details], begin, contest ? `rival's ${lane}` : lane));

  return {
    chart: (contest?: Contest) => job('chart', [contest], () => chart(contest)),

    floors: (cellCount: number, contest?: Contest) =>
      job('floors', [contest], () => floors(cellCount, contest)),

    shading: (field: string, count: number, contest?: Contest) =>
      job('shading', [contest, field, count], () => shading(field, count, contest)),

    junctions(nodes: number[], contest?: Contest): (Junction | undefined)[] {
      const tree = treeOf(contest);
      return nodes.map((node) => tree && engine.junctionAt(tree.search, node));
    },

    /** The state that is on that cell, and otherwise like the one with this key. */
    stateOn(key: string, cell: number): State | undefined {
      const { search } = session.survey;
      const node = engine.placeOf(
        search,
        [cell.toString(16), ...key.split('-').slice(1)].join('-'),
      );
      return node === undefined ? undefined : engine.junctionAt(search, node)?.state;
    },

    places(keys: string[], contest?: Contest): (number | undefined)[] {
      const tree = treeOf(contest);
      return keys.map((key) => tree && engine.placeOf(tree.search, key));
    },
  };
}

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

  const isWeighted = (): boolean => session.watched.puzzle.weights() !== 'equal';

  /** With weights, the survey ends by itself where the search did. */
  const isAsDeep = ({ layerCount }: CaseSearch): boolean =>
    !isWeighted() && layerCount >= session.watched.layerCount;
  const depthOf = (tree: CaseSearch): number =>
    isWeighted()
      ? tree.layerCount + Number(tree.search.status() !== 'impossible')
      : session.watched.layerCount;

  /** The survey counts a state's steps, which with weights is not its layer. */
  function junctionIn(tree: CaseSearch, node: number): Junction | undefined {
    const junction = engine.junctionAt(tree.search, node);
    if (junction && isWeighted())
      junction.state.layer = session.watched.search.layerOf(junction.state.key) ?? 0;
    return junction;
  }

  function* placesOf(tree: CaseSearch, other: CaseSearch): Work<Uint32Array> {
    const places = new Uint32Array(other.states).fill(nowhere);
    yield* eachStretch(places.length, (begin, end) =>
      places.set(engine.placesIn(tree.search, other.search, begin, end), begin),
    );
    return places;
  }

  function* timesOf(
    { parents }: Chart,
    places: Uint32Array,
    ends: ArrayLike<number>,
  ): Work<Uint32Array> {
    const times = new Uint32Array(parents.length).fill(nowhere);
    let tick = 0;
    yield* eachStretch(Math.min(places.length, ends[ends.length - 1] ?? 0), (begin, end) => {
      for (let at = begin; at < end; at++) {
        while (at >= (ends[tick] ?? Infinity)) tick++;
        const place = places[at] ?? nowhere;
        if (tick < (times[place] ?? 0)) times[place] = tick;
      }
    });
    return times;
  }

  /** The watched search's, on so many layers of the survey. */
  function* ownChart(tree: CaseSearch, layers: number): Work<Chart | undefined> {
    const { watched } = session;
    const chart = yield* chartOf(tree, watched, layers);
    return chart && isWeighted()
      ? { ...chart, times: yield* timesOf(chart, yield* placesOf(tree, watched), watched.ends) }
      : chart;
  }

  /** A mistake has a tree of its own. A method lights that of the watched search, as does any rival with weights. */
  const treeOf = (contest?: Contest): CaseSearch | undefined =>
    typeof contest === 'object' && !isWeighted() ? session.heldRival(contest) : session.survey;

  /** A step of its own, since a route may have half a million moves. */
  function* routeIn(tree: CaseSearch, { puzzle, search }: CaseSearch): Work<Uint32Array> {
    const route = search.route();
    if (route === undefined) return new Uint32Array();
    yield;
    const places = engine.placesAlong(tree.search, puzzle, route);
    yield;
    return places;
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
    const whole = yield* routeIn(tree, solved);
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

  /** The survey goes past the goal's layer as far as the rival has. */
  function* visitedChart(rival: CaseSearch, isPaced: boolean): Work<Chart | undefined> {
    const tree = yield* survey(isAsDeep);
    let places = yield* placesOf(tree, rival);
    while (canGrow(tree) && places.some((place) => place >= tree.states)) {
      const enough = 1.5 * tree.states;
      places = yield* placesOf(yield* survey(({ states }) => states > enough), rival);
    }
    // A survey that has run dry lacks only states that the start cannot reach.
    const isDry = tree.search.status() === 'impossible';
    let furthest = 0;
    yield* eachStretch(places.length, (begin, end) => {
      for (const place of places.subarray(begin, end))
        if (!isDry || place !== nowhere) furthest = Math.max(furthest, place);
    });
    const layers = layerOf({ ends: new Uint32Array(tree.ends) }, furthest) + 1;
    const chart = yield* ownChart(tree, Math.max(depthOf(tree), layers));
    const { ends } = isPaced ? yield* pacedTree(engine, rival, session.watched) : rival;
    return (
      chart && {
        ...chart,
        visitor: { times: yield* timesOf(chart, places, ends), route: yield* routeIn(tree, rival) },
      }
    );
  }

  function* chart(contest?: Contest): Work<Chart | undefined> {
    if (contest === undefined) {
      const tree = yield* survey(isAsDeep);
      return yield* ownChart(tree, depthOf(tree));
    }
    const rival = session.heldRival(contest);
    if (!rival) return undefined;
    const isMethod = typeof contest === 'string';
    return yield* isMethod || isWeighted()
      ? visitedChart(rival, isMethod)
      : chartOf(rival, rival, rival.layerCount);
  }

  function* floors(cellCount: number, contest?: Contest): Work<Storeys | undefined> {
    const { watched } = session;
    const solved = contest === undefined ? watched : session.heldRival(contest);
    if (!solved) return undefined;
    const searched = contest !== undefined || isWeighted() ? solved : yield* survey(isAsDeep);
    const tree = yield* typeof contest === 'string'
      ? pacedTree(engine, searched, watched)
      : readTree(engine, searched, chartedEnds(searched, solved.layerCount));
    const route = yield* routeIn(searched, solved);
    const storeys = yield* floorsOf(engine, searched, tree, route, cellCount);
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
      .flatMap((node) => junctionIn(tree, node)?.state ?? []);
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
      return nodes.map((node) => tree && junctionIn(tree, node));
    },

    /** The state that is on that cell, and otherwise like the one with this key. */
    stateOn(key: string, cell: number): State | undefined {
      const { search } = isWeighted() ? session.watched : session.survey;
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

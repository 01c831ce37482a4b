// Answers for a program's search what the engine's worker answers for its own, so that the board,
// the map and Inspect draw either. A key is a place in the tree, and so is each move of a route.
import { range } from 'd3-array';
import type { Cell, Junction, Move, State } from '../../lib/engine';
import { mostMovesShown } from '../../lib/engine/limits';
import { fromStart, movesIn } from '../../lib/engine/route';
import { mostCompared } from '../../lib/trace/reach';
import { cellAt, parse, spotOf } from '../../lib/trace/placement';
import type { Followed } from '../../lib/trace/follow';
import { chartOf, sort } from '../../lib/trace/tree';
import { childrenOf, layerOf, lineageOf, nowhere } from '../../lib/tree/chart';
import { bareMark } from '../../paint/view';
import type { Shading } from '../worker/charting';
import { stepsOf } from './steps';

// To work out a state's pieces takes every move on the way to it.
const deepestWithPieces = 2000;
const mostKinds = 8;

const done = <Result>(value: Result): IteratorResult<never, Result> => ({ done: true, value });

export function lookupsOf({ values, scene, placement, matching }: Followed) {
  const { traced } = values;
  const cellOf = (node: number): number | undefined =>
    scene && placement ? cellAt(spotOf(placement, parse(values, node), scene), scene) : 0;
  const tree = sort(traced, cellOf);

  /** Where a push that is off the board lies, or else far away. */
  function beyond(node: number): Cell {
    const spot = scene && placement && spotOf(placement, parse(values, node), scene);
    return typeof spot === 'object' && Number.isInteger(spot.row + spot.col)
      ? spot
      : { row: -99, col: -99 };
  }

  function stateAt(place: number): State {
    const [node = 0, index = nowhere, layer, cols = 1] = [
      tree.nodes[place],
      tree.cells[place],
      layerOf(tree, place),
      scene?.cols,
    ];
    const cell =
      index === nowhere ? beyond(node) : { row: Math.floor(index / cols), col: index % cols };
    const known =
      layer < deepestWithPieces && node < mostCompared ? matching?.statesOf(node) : undefined;
    const pieces =
      (known?.length === 1 ? known[0]?.pieces : undefined) ??
      (index === nowhere ? [] : [{ ...cell, mark: bareMark }]);
    return { key: String(place), cell, layer, goal: false, pieces, label: values.describe(node) };
  }
  const placesAlong = (route: string): number[] => [
    route.includes(':') ? parseInt(route) : 0,
    ...movesIn(route).map((move) => parseInt(move)),
  ];

  const lookups = {
    chart: () => done(chartOf(tree)),
    junctions: (places: number[]): Junction[] =>
      places.map((place) => ({ state: stateAt(place), next: new Uint32Array() })),
    places: (keys: string[]): (number | undefined)[] =>
      keys.map((key) => (/^\d+$/.test(key) ? Number(key) : undefined)),
    shading(field: string, count: number) {
      const column = values.namesOfColumns.indexOf(field);
      const [kinds, firsts] = [new Map<unknown, number>(), [] as State[]];
      const groups = Uint32Array.from(range(count), (place) => {
        const value =
          column < 0 ? tree.cells[place] : values.columnsOf(tree.nodes[place] ?? 0)[column]?.value;
        if (kinds.has(value)) return kinds.get(value) ?? 0;
        if (kinds.size < mostKinds)
          firsts.push({ ...stateAt(place), label: `${field}=${String(value)}` });
        return kinds.set(value, kinds.size).size - 1;
      });
      return done<Shading>({ groups, count: kinds.size, firsts });
    },
    states(
      firstLayer: number,
      lastLayer: number,
      cell: number | undefined,
      skip: number,
      limit: number,
    ): State[] {
      const places = range(tree.ends[firstLayer - 1] ?? 0, tree.ends[lastLayer] ?? traced.size);
      const chosen =
        cell === undefined ? places : places.filter((place) => tree.cells[place] === cell);
      return chosen.slice(skip, skip + limit).map(stateAt);
    },
    routeTo(key: string): string {
      const [start = 0, ...rest] = lineageOf(tree, Number(key));
      return fromStart(start) + rest.map((place) => `${String(place)}.`).join('');
    },
    statesAlong: (route: string, first: number, count: number): State[] =>
      placesAlong(route)
        .slice(first, first + count)
        .map(stateAt),
    cellsAlong: (route: string): Uint32Array =>
      Uint32Array.from(placesAlong(route), (place) => tree.cells[place] ?? nowhere).map(
        (cell, at, all) =>
          cell === nowhere ? (all.slice(0, at).findLast((each) => each !== nowhere) ?? 0) : cell,
      ),
    moves: ({ key }: State): Move[] =>
      range(...childrenOf(tree, [Number(key), Number(key) + 1]))
        .slice(0, mostMovesShown)
        .map((place) => {
          const next = stateAt(place);
          const way = {
            letter: '',
            sign: next.label,
            name: 'to',
            offset: { row: 0, col: 0 },
            levels: 0,
          };
          return {
            way,
            direction: `${String(place)}.`,
            cost: 1,
            next,
            refusal: undefined,
            isNew: true,
            position: place,
          };
        }),
    firstNodeIn: (layer: number): number => tree.nodes[tree.ends[layer - 1] ?? 0] ?? 0,
    stateOfNode: (node: number): State => stateAt(tree.places[node] ?? 0),
  };
  return { tree, lookups: { ...lookups, ...stepsOf(traced, lookups.stateOfNode) } };
}

export type Lookups = ReturnType<typeof lookupsOf>['lookups'];

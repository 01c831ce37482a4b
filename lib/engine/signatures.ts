// What each of the engine's calls takes. A binding with arguments does not compile without its line.
import * as v from 'valibot';
import type { Generator, Groups, Input, MainModule, Mistake, Puzzle, Search } from '#engine';
import { lettersOf, movesIn, stepsOf } from './route';
import {
  amount,
  bound,
  flag,
  handle,
  longText,
  maybe,
  mustBe,
  oneOf,
  options,
  record,
  route,
  text,
  unsigned,
  whole,
} from './arguments';
import { gaits, mostBreaks } from './grid';
import { methods } from './limits';

/** The arguments by name, in order. */
export type Signature = Record<string, v.GenericSchema>;

type CallsOf<Owner> = {
  [
    Name in keyof Owner as Owner[Name] extends () => unknown
      ? never
      : Owner[Name] extends ((...args: never) => unknown) | (new (...args: never) => unknown)
        ? Name
        : never
  ]: Signature;
};

export interface Signatures {
  functions: CallsOf<MainModule>;
  methods: {
    Generator: CallsOf<Generator>;
    Groups: CallsOf<Groups>;
    Input: CallsOf<Input>;
    Puzzle: CallsOf<Puzzle>;
    Search: CallsOf<Search>;
  };
}

const mistake = v.variant(
  'kind',
  [
    record({ kind: v.picklist(['none', 'no-visited', 'late-marking', 'overshoot']) }),
    record({ kind: v.literal('slip'), slip: text }),
    record({ kind: v.literal('trusted-hash'), modulus: unsigned }),
    record({
      kind: v.literal('short-key'),
      omissions: v.array(record({ field: text, kept: whole }), 'an array'),
    }),
  ],
  'a kind of mistake',
);

const flavour = oneOf(['mixed', 'solvable', 'impossible', 'long', 'heavy', 'exposing']);

const recipe = record({
  seed: unsigned,
  number: unsigned,
  flavour,
  side: bound,
  mostStates: v.nullish(amount),
  effort: v.nullish(amount),
  mistake: v.nullish(mistake),
  isUnusual: flag,
});

export function signaturesOf(engine: MainModule): Signatures {
  const ids = engine.puzzleKinds().map(({ judge }) => judge.id);
  const id = oneOf(ids);
  const idOrNone = v.nullish(oneOf([...ids, '']), '');
  const input = handle('Input', engine.Input);
  const puzzle = handle('Puzzle', engine.Puzzle);
  const search = handle('Search', engine.Search);
  const [index, key] = [whole, text];
  const stretch = { begin: amount, end: amount };
  const cell = record({ row: whole, col: whole });
  const stroke = v.array(cell, 'an array');
  const marks = maybe(v.array(text, 'an array'));
  const grid = options({
    walls: marks,
    starts: marks,
    goals: marks,
    keys: marks,
    doors: marks,
    fires: marks,
    cracked: marks,
    costs: marks,
    breaks: maybe(
      mustBe(`a whole number up to ${String(mostBreaks)}`, v.pipe(whole, v.maxValue(mostBreaks))),
    ),
    start: maybe(cell),
    goal: maybe(cell),
    moves: v.nullish(oneOf([...gaits]), '4'),
  });
  const preferred = v.nullish(v.array(text, 'an array'), []);
  const symbol = mustBe('one character', v.pipe(text, v.length(1)));
  return {
    functions: {
      Generator: { puzzle: id, recipe },
      Groups: { field: text },
      Input: { text: longText, puzzle: idOrNone, options: options({ preferred, grid }) },
      Search: {
        puzzle,
        options: options({
          plain: flag,
          survey: flag,
          after: maybe(route),
          method: maybe(oneOf([...methods])),
        }),
      },
      Shrinker: { puzzle },
      blankCase: { puzzle: id },
      bucketOf: { search, key },
      clearCase: { input, index },
      costlyDifference: { right: search, wrong: search },
      firstDifference: { right: search, wrong: search, firstLayer: bound, lastLayer: bound },
      impasseOf: { search },
      isUnusual: { puzzle },
      junctionAt: { search, position: amount },
      keyViewOf: { search, key },
      knownMistakes: { puzzle },
      lastTurnOf: { search, mostShown: amount },
      limitCase: { input, index, steps: whole },
      methodsOf: { puzzle },
      movesOf: { search, key, layer: whole },
      nodesOf: { search, ...stretch },
      obstaclesOf: { search },
      paintCase: { input, index, symbol, stroke },
      placeOf: { search, key },
      placesAlong: { within: search, puzzle, route },
      placesIn: { within: search, search, ...stretch },
      queuedStates: { search, ...stretch },
      resizeCase: { input, index, rows: bound, cols: bound, levels: maybe(bound) },
      setMemoryBudget: { megabytes: amount },
      sightings: { text: longText, puzzle: idOrNone },
      turnAt: { search, position: whole },
      withMistake: { puzzle, mistake },
    },
    methods: {
      Generator: { advance: { effort: amount } },
      Groups: { of: { search, ...stretch } },
      Input: {
        casting: { index },
        puzzle: { index },
        scene: { index },
        stepLimit: { index },
        text: { index },
      },
      Puzzle: {
        along: { route, first: v.nullish(amount, 0), count: v.nullish(amount, Infinity) },
        answer: { caseNumber: v.nullish(whole, 1), route: maybe(route) },
        cellsAlong: { route },
        costOf: { route },
        isTooLate: { steps: bound },
        routeNamed: { names: v.array(text, 'an array') },
      },
      Search: {
        advance: { work: v.pipe(amount, v.transform(Math.ceil)) },
        layerOf: { key },
        routeTo: { key },
        states: {
          firstLayer: v.nullish(bound, 0),
          lastLayer: v.nullish(bound, Infinity),
          cell: maybe(whole),
          skip: v.nullish(amount, 0),
          limit: v.nullish(amount, Infinity),
        },
      },
    },
  };
}

type Misfit = (this: never, ...args: never[]) => string | false;

function strayIn(puzzle: Puzzle, route: string | undefined, name = 'route'): string | false {
  if (!route) return false;
  const letters = puzzle.ways().map(({ letter }) => letter);
  if (letters.length === 0 && !route.endsWith('.'))
    return `${name} must be numbers of moves, each with a full stop`;
  const stray = new RegExp(`[^${letters.join('') || '\\d.'}]`).exec(lettersOf(route));
  if (stray) return `${name} must be in the letters ${letters.join('')}, but it has ${stray[0]}`;
  const starts = puzzle.startCount();
  return (
    route.includes(':') &&
    parseInt(route) >= starts &&
    `${name} must begin at a start below ${String(starts)}`
  );
}

function takesRoute(this: Puzzle, route: string): string | false {
  return strayIn(this, route);
}

/** Faults that lie between a call's arguments, each of which is sound alone. */
export function misfitsOf(engine: MainModule): Partial<Record<string, Misfit>> {
  return {
    along: takesRoute,
    cellsAlong: takesRoute,
    costOf: takesRoute,
    answer(this: Puzzle, _: number, route: string | undefined) {
      return strayIn(this, route);
    },
    Search(puzzle: Puzzle, { after = '', method }: { after?: string; method?: string }) {
      const offered = method && engine.methodsOf(puzzle);
      if (offered && !offered.includes(method)) {
        return `options.method must be one that this case offers: ${offered.join(', ')}`;
      }
      const stray = strayIn(puzzle, after, 'options.after');
      if (stray || !after) return stray;
      const legal = puzzle.cellsAlong(after).length - 1;
      const letter = movesIn(after)[legal] ?? '';
      return (
        legal < stepsOf(after) &&
        `move ${String(legal + 1)} of options.after (${letter}) is not allowed`
      );
    },
    withMistake(puzzle: Puzzle, { slip, omissions = [] }: Partial<Mistake>) {
      const isKnown =
        slip === undefined || engine.knownMistakes(puzzle).some((known) => known.slip === slip);
      if (!isKnown) return `this puzzle has no slip "${slip}"`;
      const names = ['cell', ...puzzle.fields().map(({ name }) => name)];
      const stray = omissions.find(({ field }) => !names.includes(field));
      return !!stray && `this puzzle's key has no field "${stray.field}"`;
    },
  };
}

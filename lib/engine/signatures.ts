// What each of the engine's calls takes. A binding with arguments does not compile without its line.
import * as v from 'valibot';
import type { Generator, Input, MainModule, Mistake, Puzzle, Search } from '#engine';
import {
  amount,
  bound,
  flag,
  handle,
  longText,
  maybe,
  mustBe,
  oneOf,
  record,
  route,
  text,
  unsigned,
  whole,
} from './arguments';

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
    Input: CallsOf<Input>;
    Puzzle: CallsOf<Puzzle>;
    Search: CallsOf<Search>;
  };
}

const mistake = v.variant(
  'kind',
  [
    record({ kind: v.picklist(['none', 'no-visited', 'late-marking']) }),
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
  const options = v.nullish(record({ plain: flag, after: v.nullish(route, '') }), {});
  const stroke = v.array(record({ row: whole, col: whole }), 'an array');
  const symbol = mustBe('one character', v.pipe(text, v.length(1)));
  return {
    functions: {
      Generator: { puzzle: id, recipe },
      Input: { text: longText, puzzle: idOrNone },
      Search: { puzzle, options },
      Shrinker: { puzzle },
      blankCase: { puzzle: id },
      bucketOf: { search, key },
      clearCase: { input, index },
      firstDifference: { right: search, wrong: search, firstLayer: bound, lastLayer: bound },
      impasseOf: { search },
      isUnusual: { puzzle },
      keyViewOf: { search, key },
      knownMistakes: { puzzle },
      limitCase: { input, index, steps: whole },
      movesOf: { search, key, layer: whole },
      obstaclesOf: { search },
      paintCase: { input, index, symbol, stroke },
      queuedStates: { search, begin: amount, end: amount },
      resizeCase: { input, index, rows: bound, cols: bound },
      setMemoryBudget: { megabytes: amount },
      sightings: { text: longText, puzzle: idOrNone },
      turnAt: { search, position: whole },
      withMistake: { puzzle, mistake },
    },
    methods: {
      Generator: { advance: { effort: amount } },
      Input: { puzzle: { index }, scene: { index }, stepLimit: { index }, text: { index } },
      Puzzle: {
        along: { route, first: v.nullish(amount, 0), count: v.nullish(amount, Infinity) },
        answer: { caseNumber: v.nullish(whole, 1), route: maybe(route) },
        cellsAlong: { route },
        isTooLate: { steps: bound },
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

/** Faults that lie between a call's arguments, each of which is sound alone. */
export function misfitsOf(
  engine: MainModule,
): Record<string, (...args: never[]) => string | false> {
  return {
    Search(puzzle: Puzzle, { after }: { after: string }) {
      const legal = after ? puzzle.cellsAlong(after).length - 1 : 0;
      return (
        legal < after.length &&
        `move ${String(legal + 1)} of options.after (${after.charAt(legal)}) is not allowed`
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

// Test cases, from the engine's generator.
import { range } from 'd3-array';
import type { Engine, GivenMistake, Judge, Made } from './engine';
import { mostCases } from './engine/limits';
import type { Work } from './work';

export type Recipe = ConstructorParameters<Engine['Generator']>[1];

export const flavours = ['mixed', 'solvable', 'impossible', 'long', 'heavy'] as const;

export interface Order {
  puzzle: string;
  seed: number;
  cases: number;
  flavour: (typeof flavours)[number];
  /** The most rows and columns. */
  side: number;
  /** How long to look for heavy cases, all together. */
  seconds: number;
  /** Ends each heavy case after this much effort, which unlike time is the same everywhere. */
  effort?: number;
}

export interface Making {
  /** The cases that are finished, and the best so far for the next. */
  done: number;
  best: Made | undefined;
  boardsTried: number;
}

// A few milliseconds.
const effortPerCall = 100_000;

export const usualSide = ({ sides }: Judge, flavour: Order['flavour']): number =>
  flavour === 'heavy' ? sides.most : Math.min(sides.most, 8);
export const usualCases = (judge: Judge, flavour: Order['flavour']): number =>
  judge.oneCase || flavour === 'heavy' ? 1 : Math.min(10, mostCasesOf(judge));
/** How many cases one file may hold. */
export const mostCasesOf = (judge: Judge): number => judge.mostCases || mostCases;
/** The flavours that a problem's valid cases come in. */
export const flavoursOf = ({ promise, output }: Judge): Order['flavour'][] =>
  flavours.filter((each) => each !== 'impossible' || (promise === 'none' && output !== 'table'));
export const usualSeconds = 3;

/** Cases as one file of judge input. */
export function asInput(judge: Judge, cases: string[]): string {
  const { isCounted, terminator, separator } = judge;
  if (!isCounted) return [...cases, ...(terminator ? [`${terminator}\n`] : [])].join(separator);
  // More than a file may hold are one file after another.
  const most = mostCasesOf(judge);
  const files = range(0, cases.length, most).map((first) => cases.slice(first, first + most));
  return files.map((file) => `${String(file.length)}\n${file.join(separator)}`).join('');
}

/**
 * One case, or nothing where none of the flavour was found. A heavy one takes until its recipe's
 * effort is spent or `isEnough` says so.
 */
export function* makeCase(
  engine: Engine,
  puzzle: string,
  recipe: Recipe,
  isEnough: (best: Made | undefined) => boolean = () => false,
): Work<Made | undefined, Omit<Making, 'done'>> {
  const generator = new engine.Generator(puzzle, recipe);
  try {
    for (;;) {
      generator.advance(effortPerCall);
      const best = generator.best();
      if (generator.isDone() || isEnough(best)) return best;
      yield { best, boardsTried: generator.boardsTried() };
    }
  } finally {
    generator.delete();
  }
}

/** The cases of an order, or nothing where its size has no case of its flavour. */
export function* makeCases(engine: Engine, order: Order): Work<Made[] | undefined, Making> {
  const { puzzle, seed, cases, flavour, side, seconds, effort } = order;
  const made: Made[] = [];
  const began = performance.now();
  for (let number = 0; number < cases; number++) {
    const deadline = began + (1000 * seconds * (number + 1)) / cases;
    const timeIsUp = (): boolean => flavour === 'heavy' && performance.now() >= deadline;
    const work = makeCase(
      engine,
      puzzle,
      { seed, number, flavour, side, effort },
      (best) => !!best && timeIsUp(),
    );
    try {
      let next = work.next();
      for (; !next.done; next = work.next()) yield { ...next.value, done: number };
      if (!next.value) return undefined;
      made.push(next.value);
    } finally {
      work.return(undefined);
    }
    yield { done: made.length, best: undefined, boardsTried: 0 };
  }
  return made;
}

const hunts = [
  ...[3, 4, 5, 6, 7, 8, 11, 15, 20].map((side) => ({ side, states: 30_000, effort: 4_000_000 })),
  // A key that leaves out very little goes wrong only on rare, cramped boards.
  ...[5, 6, 6, 6].map((side) => ({ side, states: 1500, effort: 30_000_000 })),
];

/** A case that exposes the mistake, on as small a board as turns one up. */
export function* findExposing(
  engine: Engine,
  { id, sides }: Judge,
  mistake: GivenMistake,
): Work<Made | undefined, unknown> {
  for (const [number, { side, states, effort }] of hunts.entries()) {
    if (side > sides.most) continue;
    const limits = { side, mostStates: states, effort };
    const recipe = { seed: 1, number, mistake, ...limits };
    const found = yield* makeCase(engine, id, { ...recipe, flavour: 'exposing' });
    if (found) return found;
  }
  return undefined;
}

// What each run gets: small cases that grow, a few of the heaviest, and last any that are unusual.
// Nothing here depends on the clock, so a seed gives the same runs everywhere.
import type { Judge, PuzzleKind } from '../engine';
import { usualCases, type Recipe } from '../generate';

export interface Order {
  seed: number;
  runs: number;
  /** In each input, but for the heavy ones. */
  cases: number;
  /** Whether to try input that the judge is not known to send. */
  unusual: boolean;
}

export interface Round {
  phase: 'small' | 'heavy' | 'unusual';
  cases: number;
  recipe: Omit<Recipe, 'seed' | 'number'>;
}

const usualRuns = (cases: number): number => (cases === 1 ? 200 : 60);

export function usualOrder({ judge }: PuzzleKind, given: Partial<Order>): Order {
  const { seed = 1, cases = usualCases(judge, 'mixed'), unusual = true } = given;
  return { seed, cases, unusual, runs: given.runs ?? usualRuns(cases) };
}

/** A case with more is heavy, in whichever round it turns up. */
export const fewStates = 20_000;

// Most runs go to the sizes that can be checked by eye.
const growth = [3, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 7, 8, 8, 10, 12, 15, 20];
// Well within the limit for a compiled solution with a hash set. Some puzzles have legal boards
// that no solution could finish, and those would prove nothing.
const statesPerSecond = 500_000;
const statesPerInput = 200_000;
// The generator seeks deep searches. Some larger cases are held to this, or it would never give one
// that ends early, such as jugs whose sizes have a common factor.
const slightStates = 30;

function smallRecipe({ oneCase, sides }: Judge, cases: number, side: number): Round['recipe'] {
  const share = oneCase ? statesPerInput : Math.floor(statesPerInput / cases);
  // Where the board has one size, it is this that keeps the first cases small.
  const mostStates = side <= 5 ? 3000 : side <= 8 ? fewStates : share;
  // The least board may be all border.
  return { flavour: 'mixed', side: side + sides.least - 1, mostStates, effort: 600_000 };
}

/** In milliseconds. LeetCode states none. */
export const timeLimitOf = (judge: Judge): number => judge.timeLimitMs || 2000;

/** Its answer may pass what a char or a short can hold. */
export const longRecipe = (judge: Judge) => {
  const side = judge.sides.most;
  const mostStates = Math.max((statesPerSecond * timeLimitOf(judge)) / 1000, side * side);
  return { flavour: 'long', side, mostStates, effort: 20_000_000 } as const;
};

function heavyRounds(judge: Judge): Round[] {
  const long = longRecipe(judge);
  const recipes: Round['recipe'][] = [
    { ...long, flavour: 'heavy', mostStates: long.mostStates / 20, effort: 5_000_000 },
    { ...long, flavour: 'solvable', effort: undefined },
    long,
    { ...long, flavour: 'heavy', effort: 40_000_000 },
  ];
  return recipes.map((recipe) => ({ phase: 'heavy', cases: 1, recipe }));
}

export function* plan({ judge, oddity }: PuzzleKind, order: Order): Generator<Round> {
  const { runs, cases } = order;
  const allHeavy = heavyRounds(judge);
  const heavy = allHeavy.slice(Math.max(0, allHeavy.length - Math.floor(runs / 4)));
  const unusual = oddity && order.unusual ? Math.floor(runs / 8) : 0;
  const small = runs - heavy.length - unusual;
  // A long hunt starts over now and then, so that it too meets every size early.
  const period = Math.min(small, usualRuns(cases));
  for (let run = 0; run < small; run++) {
    const side = growth[Math.floor(((run % period) * growth.length) / period)] ?? 1;
    const recipe = smallRecipe(judge, cases, side);
    const isSlight = side >= 10 && run % 3 === 0;
    yield {
      phase: 'small',
      cases,
      recipe: isSlight ? { ...recipe, mostStates: slightStates } : recipe,
    };
  }
  yield* heavy;
  for (let run = 0; run < unusual; run++) {
    const recipe = { ...smallRecipe(judge, cases, 3 + (run % 4)), isUnusual: true };
    yield { phase: 'unusual', cases, recipe };
  }
}

// What each run gets: small cases that grow, then a few of the heaviest. Nothing here depends on
// the clock, so a seed gives the same runs everywhere.
import type { Judge } from '../../lib/engine';
import type { Recipe } from '../../lib/generate';

export interface Round {
  phase: 'small' | 'heavy';
  cases: number;
  recipe: Omit<Recipe, 'seed' | 'number'>;
}

export const usualRuns = ({ oneCase }: Judge): number => (oneCase ? 200 : 60);

/** A case with more is heavy, in whichever round it turns up. */
export const fewStates = 20_000;

const casesInFile = 9;
// Most runs go to the sizes that can be checked by eye.
const growth = [3, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 7, 8, 8, 10, 12, 15, 20];
// Well within the limit for a compiled solution with a hash set. Some puzzles have legal boards
// that no solution could finish, and those would prove nothing.
const statesPerSecond = 500_000;

function smallRound({ oneCase, sides }: Judge, side: number): Round {
  const cases = oneCase ? 1 : casesInFile;
  // Where the board has one size, it is this that keeps the first cases small.
  const mostStates = side <= 5 ? 3000 : side <= 8 ? fewStates : Math.floor(200_000 / cases);
  // The least board may be all border.
  const recipe = { side: side + sides.least - 1, mostStates, effort: 600_000 };
  return { phase: 'small', cases, recipe: { flavour: 'mixed', ...recipe } };
}

function heavyRounds({ sides: { most: side }, timeLimitMs }: Judge): Round[] {
  const mostStates = Math.max((statesPerSecond * timeLimitMs) / 1000, side * side);
  const recipes: Round['recipe'][] = [
    { flavour: 'heavy', side, mostStates: mostStates / 20, effort: 5_000_000 },
    { flavour: 'solvable', side, mostStates },
    { flavour: 'long', side, mostStates },
    { flavour: 'heavy', side, mostStates, effort: 40_000_000 },
  ];
  return recipes.map((recipe) => ({ phase: 'heavy', cases: 1, recipe }));
}

export function* plan(judge: Judge, runs: number): Generator<Round> {
  const allHeavy = heavyRounds(judge);
  const heavy = allHeavy.slice(Math.max(0, allHeavy.length - Math.floor(runs / 4)));
  const small = runs - heavy.length;
  // A long hunt starts over now and then, so that it too meets every size early.
  const period = Math.min(small, usualRuns(judge));
  for (let run = 0; run < small; run++) {
    const side = growth[Math.floor(((run % period) * growth.length) / period)];
    yield smallRound(judge, side ?? 1);
  }
  yield* heavy;
}

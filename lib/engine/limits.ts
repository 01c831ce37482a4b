// Figures that the page needs without the engine's own code.
export const megabyte = 2 ** 20;
export const memoryBudget = { leastMb: 1, defaultMb: 1024, mostMb: 3072 };
export const methods = ['bfs', 'both-ends', 'a-star', 'dfs'] as const;
export const mostCases = 10_000;
export const mostSeed = 2 ** 32 - 1;
export const mostModulus = 2 ** 31 - 1;

/** What can race against breadth-first search. The last is A* with an estimate that overshoots. */
export const runners = ['both-ends', 'a-star', 'dfs', 'overshoot'] as const;
export type Runner = (typeof runners)[number];

/** The engine lists no more of one state's moves. */
export const mostMovesShown = 200;

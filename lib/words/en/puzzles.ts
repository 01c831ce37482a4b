// Each puzzle's card, and the sentence on each of its examples.

export const puzzles = {
  warehouse: {
    name: 'Warehouse',
    rules:
      'The floor is poisoned. Walk on crates to the exit in the fewest steps. You may topple the standing crate under you: one of height h needs h cells of bare floor, covers them for good, and leaves you on the first.',
    state: 'Your cell, the crates that still stand, and the cells under fallen crates.',
    format:
      '“n row col” (n is 1 to 8; the start counts from 1), then n rows of . (floor), 2 3 4 (a crate of that height) and one E (the exit). “0 0 0” ends the input.',
  },
  snake: {
    name: 'Snake',
    rules:
      'Bring the head to the apple in the fewest steps. The body follows the head, which may not enter a wall or the body, but may enter the cell that the tail is leaving.',
    state: "The head's cell and the shape of the body.",
    format:
      '“n m” (1 to 15 each), then n rows of . (empty), # (wall), one @ (the apple) and the digits 1 to k (the snake, head first; k is 3 to 9).',
  },
};

export const examples = {
  'snake-sample': {
    name: "The judge's three samples",
    watch: 'In the second case the head must follow its own tail.',
  },
  'snake-turn': {
    name: 'No room to turn',
    watch: 'The apple is behind the snake. Watch the wave go out, round a loop and back again.',
  },
  'snake-open': {
    name: 'Open field',
    watch: '225 cells, yet half a million states: each cell holds thousands of shapes of the body.',
  },
  'warehouse-sample': {
    name: "The judge's sample",
    watch: 'Only 45 states, few enough to follow one by one.',
  },
  'warehouse-bridges': {
    name: 'Bridges',
    watch: 'The frontier keeps returning to old cells, each time with other crates toppled.',
  },
  'warehouse-dead-end': {
    name: 'No way out',
    watch: 'The frontier swells, then dies away. Only then is “Impossible.” certain.',
  },
  'warehouse-huge': {
    name: '62 million states',
    watch: 'A legal 8×8 board, and the largest search known on one.',
  },
};

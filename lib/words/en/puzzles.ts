// Each puzzle's card, and the sentence on each of its examples.

export const puzzles = {
  labyrinth: {
    name: 'Labyrinth',
    rules: 'Walk from A to B in the fewest steps, round the walls. Any shortest route is right.',
    state: 'Your cell, and nothing more.',
    format: '“n m” (1 to 1000 each), then n rows of . (floor), # (wall), one A and one B.',
  },
  bloxorz: {
    name: 'Bloxorz',
    rules:
      'Roll a 1×1×2 block over its edges until it stands upright on the goal. No part of it may rest on a hole, and it may lie on fragile cells but not stand on one.',
    state: "The block's top left cell, and one of three poses.",
    format:
      '“R C” (3 to 500 each), then R rows of . (floor), # (hole), E (fragile), one O (the goal), and one X (upright) or two that touch (lying). “0 0” ends the input.',
  },
  escape: {
    name: 'Escape',
    rules:
      'Reach the exit in strictly fewer than t steps. Stepping on a key collects it for good, and a door needs the key of its letter.',
    state: 'Your cell, and the set of keys that you hold.',
    format:
      '“n m t” (n and m are 2 to 20), then n rows of . (floor), * (wall), a to j (keys), A to J (doors), one @ (the start) and one ^ (the exit).',
  },
  holedox: {
    name: 'Holedox',
    rules:
      "Bring the head to (1, 1) in the fewest steps. The body follows the head, which may not enter a stone or the body. Unlike in Snake, the tail's cell is blocked too.",
    state: "The head's cell and the shape of the body.",
    format:
      '“n m L” (n and m are 1 to 20, L is 2 to 8), L pairs “row col” from head to tail, a count K, and K pairs for the stones. “0 0 0” ends the input.',
  },
  eight: {
    name: 'Eight',
    rules:
      'Move the blank until the tiles read 1 to 8, with the blank last. Any route that does so is right. No move changes whether the order of the tiles is an odd or an even permutation, so half of all boards cannot be solved.',
    state: "The blank's cell, and the order of the tiles.",
    format: 'The tiles 1 to 8 and x (the blank), row by row, spaced in any way.',
  },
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
  'labyrinth-sample': {
    name: "The judge's sample",
    watch: 'A state is a cell, so each cell is visited once and every count is 1.',
  },
  'labyrinth-caves': {
    name: 'Caves, 240×320',
    watch: 'The frontier is everything at one distance: a diamond, frayed by the walls.',
  },
  'labyrinth-winding': {
    name: 'Half a million layers',
    watch: 'One corridor through 1000×1000 cells: each layer is a single state. Zoom in to see it.',
  },
  'bloxorz-sample': {
    name: "The judge's sample",
    watch: 'A cell can hold three states now, one for each pose of the block.',
  },
  'bloxorz-detour': {
    name: 'The wrong pose',
    watch: 'The block passes the goal early, lying down, and must come back to it upright.',
  },
  'escape-sample': {
    name: "The judge's two samples",
    watch: 'The same board twice: 16 steps are in time for t = 17, and too late for t = 16.',
  },
  'escape-rooms': {
    name: 'Four keys',
    watch:
      'Each key starts a new wave over old cells: a cell is visited once for each set of keys.',
  },
  'holedox-sample': {
    name: "The judge's two samples",
    watch: "In the second case the only way out is the tail's cell, which is blocked here.",
  },
  'holedox-coil': {
    name: 'A tight burrow',
    watch: 'The exit is close, but the snake needs room to get its own body out of the way.',
  },
  'eight-sample': {
    name: "The judge's sample",
    watch: 'Nine cells for the blank, and thousands of orders of the tiles on each.',
  },
  'eight-unsolvable': {
    name: 'Two tiles swapped',
    watch: 'The search visits exactly half of the 9! boards, and the goal is in the other half.',
  },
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

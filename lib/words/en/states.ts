// What puzzles say about their states, by the codes and names that C++ gives.
import { letter } from '../marks';
import { number } from './format';

export const directions = { U: 'Up', R: 'Right', D: 'Down', L: 'Left' };

export const refusals = {
  edge: () => 'that is off the board',
  wall: () => 'a wall is in the way',
  'poisoned-floor': () => 'the floor is poisoned, and a fallen crate cannot be toppled again',
  'crate-hits-edge': (height: string) => `the crate of height ${height} would fall off the board`,
  'crate-hits-exit': (height: string) => `the crate of height ${height} would hit the exit`,
  'crate-hits-standing': (height: string) =>
    `the crate of height ${height} would hit a standing crate`,
  'crate-hits-fallen': (height: string) => `the crate of height ${height} would hit a fallen crate`,
  'head-hits-segment': (segment: string) => `the head would hit segment ${segment}`,
  'taken-for-wall': () => 'that cell is taken for a wall',
  'taken-for-unsolvable': () => 'the start is taken for unsolvable, so no move is tried',
  'door-locked': (door: string) => `door ${letter(door).toUpperCase()} needs key ${letter(door)}`,
  'block-off-board': () => 'the block would roll off the board',
  'block-on-hole': () => 'the block would rest on a hole',
  'block-on-fragile': () => 'the block would stand upright on a fragile cell',
};

const oneBitACell = (what: string) => (part: number, value: number) =>
  `Bit ${String(part)}: ${value ? 'a' : 'no'} crate ${what} on this cell.`;

/** The fields of keys: a name, how to read the field, and how to read one part of it. */
export const fields = {
  cell: {
    name: 'cell',
    about: 'Row × columns + column, counting from 0.',
    part: (_part: number, value: number) => `Cell ${number(value)}, counting row by row from 0.`,
  },
  standing: {
    name: 'standing',
    about: 'A bit for each cell, set where a crate still stands.',
    part: oneBitACell('stands'),
  },
  fallen: {
    name: 'fallen',
    about: 'A bit for each cell, set where a fallen crate lies.',
    part: oneBitACell('lies'),
  },
  links: {
    name: 'links',
    about: "Two bits a link, the head's lowest: 00 up, 01 right, 10 down, 11 left.",
    part: (part: number, value: number) =>
      `From segment ${String(part + 1)} to segment ${String(part + 2)} is ${['up', 'right', 'down', 'left'][value] ?? ''}.`,
  },
  pose: {
    name: 'pose',
    about: '00 upright, 01 lying along a row, 10 lying along a column.',
    part: (_part: number, value: number) =>
      `The block ${['stands upright', 'lies along a row', 'lies along a column'][value] ?? ''}.`,
  },
  keys: {
    name: 'keys',
    about: 'A bit for each key, set once it is held. Key a is the lowest.',
    part: (part: number, value: number) =>
      `Bit ${String(part)}: key ${letter(part)} is ${value ? 'held' : 'not held'}.`,
  },
  tiles: {
    name: 'tiles',
    about: 'Three bits a tile, its number less one, row by row and skipping the blank.',
    part: (part: number, value: number) =>
      `Place ${String(part + 1)} in the order holds tile ${String(value + 1)}.`,
  },
};

/** The lines of a classic solution. What follows a line break is shown as code. */
export const classic = {
  'board-string': (text: string) =>
    `The board is one string, with 1 for fallen crates and the exit:\n${text}`,
  'string-hash': (hash: string) =>
    `Each character makes h = h × 131 + c, in 32 bits, and the top bit is dropped:\n${hash}`,
  'hash-bucket': (bucket: string, buckets: string) =>
    `The state joins the chain in one bucket:\nh % ${buckets} = ${bucket}`,
  'links-table': (row: string, col: string, links: string) =>
    `The head's row and column, from 0, and the links index a table of distances:\ndis[${row}][${col}][${links}]`,
  'cell-table': (row: string, col: string) =>
    `The row and the column, from 0, index a table of flags:\nvisited[${row}][${col}]`,
  'pose-table': (row: string, col: string, pose: string) =>
    `The top left cell, from 0, and the pose index a table of distances:\ndis[${row}][${col}][${pose}]`,
  'keys-table': (row: string, col: string, keys: string) =>
    `The cell, from 0, and the keys as one number index a table of flags:\nvisited[${row}][${col}][${keys}]`,
  permutation: (digits: string) => `With 9 for the blank, the board is a permutation:\n${digits}`,
  'permutation-rank': (rank: string) =>
    `Its rank among all 9! = 362,880, by Cantor's expansion, indexes a table of flags:\nvisited[${rank}]`,
};

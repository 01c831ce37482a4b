// What several puzzles say about their states, by the codes and names that C++ gives.
import { number } from './format';

export const ways = {
  to: 'Move “…”',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

export const refusals = {
  'past-deadline': (step: string) => `that cell is unsafe from step ${number(step)} on`,
  'past-limit': (most: string) => `no route may take more than ${number(most)} steps`,
  edge: () => 'that is off the board',
  wall: () => 'a wall is in the way',
  'taken-for-wall': () => 'that cell is taken for a wall',
};

export const fields = {
  cell: {
    summary: () => '',
    name: 'cell',
    about: 'Row × columns + column, counting from 0.',
    part: (_part: number, value: number) => `Cell ${number(value)}, counting row by row from 0.`,
  },
};

export const classic = {
  'cost-table': (row: string, col: string) =>
    `The row and the column, from 0, index a table of least costs:\ndist[${row}][${col}]`,
};

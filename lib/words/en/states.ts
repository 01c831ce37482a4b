// What several puzzles say about their states, by the codes and names that C++ gives.
import { number } from './format';

export const ways = {
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

export const refusals = {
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

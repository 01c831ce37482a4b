// The form of any grid.
import { allOf, anyOf } from './format';

/** What the search is told. An end is a list of marks, or one cell. */
export interface Reading {
  walls: string[];
  starts: string[];
  goals: string[];
  moves: '4' | '8' | 'knight';
}

const gaits = { '4': '4 moves', '8': '8 moves', knight: "a knight's moves" };

export const grid = {
  title: 'Grid',
  guessed: 'Guessed',
  set: 'As you set it',
  mark: (text: string) => `“${text}”`,
  space: 'space',
  reading: ({ walls, starts, goals, moves }: Reading) =>
    `from ${anyOf(starts)} to ${goals.length > 0 ? anyOf(goals) : 'every cell'} by ${gaits[moves]}, ` +
    (walls.length === 0
      ? 'with no walls.'
      : `and ${allOf(walls)} ${walls.length > 1 ? 'are walls' : 'is a wall'}.`),
  ofFirstCase: 'The marks and corners are those of case 1. A change holds for every case.',
  unused: 'Numbers beside the grid, other than its size, were not used.',
  floorToo: (marks: string[]) => `Also floor: ${allOf(marks)}.`,
  walled: {
    start: 'The start lies on a wall. Move it, or make that mark floor.',
    goal: 'The goal lies on a wall. Move it, or make that mark floor.',
  },
  lost: {
    start: 'The start that you set lies outside this grid, so it is guessed.',
    goal: 'The goal that you set lies outside this grid, so it is guessed.',
  },
  change: 'Change',
  roleOf: (mark: string) => `Role of ${mark}`,
  roles: {
    floor: 'floor',
    wall: 'wall',
    start: 'start',
    goal: 'goal',
    key: 'key',
    door: 'door',
    fire: 'fire',
    cracked: 'breakable',
    cost: 'cost',
  },
  further: {
    key: (marks: string[]) => `Keys: ${allOf(marks)}.`,
    door: (marks: string[]) =>
      `Doors, each for the key of its letter or the only key: ${allOf(marks)}.`,
    fire: (marks: string[]) => `Fire spreads from ${allOf(marks)}.`,
    cracked: (marks: string[], breaks: number) =>
      `Up to ${String(breaks)} of ${allOf(marks)} may be broken.`,
    cost: (marks: string[]) => `To enter ${anyOf(marks)} costs that much, and any other cell 1.`,
  },
  digitsCost: 'Digits are costs',
  breaks: 'Walls that may be broken',
  moves: 'Moves',
  gaits: { '4': '4 moves', '8': '8 moves', knight: 'Knight' },
  pick: { start: 'Set the start', goal: 'Set the goal' },
  prompts: {
    start: 'Pick the start: click a cell, or use the arrow keys and Enter.',
    goal: 'Pick the goal: click a cell, or use the arrow keys and Enter.',
  },
  noGoal: 'No goal: give every distance',
  undo: 'Undo the last setting',
  reset: 'Back to the guess',
};

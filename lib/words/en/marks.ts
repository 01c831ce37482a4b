/** The things on a board, by the names that the palettes give them. */
export const marks = {
  floor: 'floor',
  crate: 'crate',
  exit: 'exit',
  start: 'start',
  empty: 'empty',
  wall: 'wall',
  apple: 'apple',
  snake: 'snake',
  head: 'head',
  segment: 'segment',
};

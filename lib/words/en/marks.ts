/** What several puzzles have on their boards, by the names that the palettes give. */
export const marks = {
  barred: 'not allowed',
  floor: 'floor',
  exit: 'exit',
  start: 'start',
  wall: 'wall',
  goal: 'goal',
};

// The explanation of a case that has no answer.
import { count, number } from './format';

export const why = {
  ask: 'Why?',
  exhausted: (states: number, layer: number) =>
    `The search tried every state that can be reached: ${number(states)} in all. Each move from the last layer, ${number(layer)}, is refused or leads to a state seen before, so no route of any length exists.`,
  /** By the codes that C++ gives. */
  reasons: {
    'odd-inversions': (inversions: string) =>
      `Read row by row without the blank, this board has ${count(inversions, 'inversion')}: pairs of tiles with the larger first. A slide along a row keeps the order. A slide along a column takes a tile past two others, which changes the count by 0 or 2. So it stays odd, and the goal's is 0.`,
    'never-upright': () => 'The block can lie on the goal, but never stand upright on it.',
    'body-on-exit': () => 'The body starts on the exit, but the head can never get there.',
    'stone-on-exit': () => 'A stone lies on the exit.',
  },
  unreached: (cells: number) =>
    cells === 0
      ? 'Every open cell was reached, but no state is the goal.'
      : `Never reached, and struck through on the board: ${count(cells, 'cell')}.`,
  zoomIn: 'From afar the strokes are not drawn: zoom in to see them.',
  covered: 'A cell counts as reached once any part of the mover has lain on it.',
  obstacles: 'Moves towards the goal that were refused',
  obstacle: (direction: string, cell: string) => `${direction} from ${cell}`,
  lastLayer: 'The last layer',
};

// The explanation of a case that has no answer.
import { count, number } from './format';

export const why = {
  ask: 'Why?',
  exhausted: (states: number, layer: number) =>
    `The search tried every state that can be reached: ${number(states)} in all. Each move from the last layer, ${number(layer)}, is refused or leads to a state seen before, so no route of any length exists.`,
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

// The explanation of a case that has no answer.
import { count, number } from './format';

export const why = {
  ask: 'Why?',
  exhausted: (states: number, layer: number) =>
    `The search tried every state that can be reached: ${number(states)} in all. Each move from the last layer, ${number(layer)}, is refused or leads to a state seen before, so no route of any length exists.`,
  unreached: (cells: number) =>
    cells === 0
      ? 'Every cell was reached, but never in a state that is the goal.'
      : `Never reached, and struck through on the board: ${count(cells, 'cell')}.`,
  obstacles: 'Moves towards the goal that were refused',
  obstacle: (direction: string, cell: string) => `${direction} from ${cell}`,
  lastLayer: 'The last layer',
};

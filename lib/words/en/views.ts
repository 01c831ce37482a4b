// The three pictures of a search, and their legends.
import { count, number } from './format';

export const views = {
  climbAtCost: (direction: string, cell: string, cost: number) =>
    `cost ${number(cost)}: ${direction.toLowerCase()} from ${cell}`,
  choose: 'View',
  names: { board: 'Board', floors: 'Floors', map: 'Map' },
  beside: 'Map beside',
  options: 'Display',
  cellsShow: 'Cells show',
  countFrom: 'Count rows and columns from',
  seenMoves: 'Moves to states already seen, once few states are in view',
  waiting: 'Waiting for the search…',
  layingOut: 'Laying out the states…',
  noRoom: 'The memory budget has no room for this view. Raise it in Settings.',
  firstLayers: (last: number, states: number) =>
    `Only layers 0 to ${number(last)} are drawn: ${count(states, 'state')}.`,
  someFloors: (shown: number, all: number) =>
    `${number(shown)} of ${count(all, 'floor')} are drawn: those on the route, and the earliest.`,
  mapName: (puzzle: string) => `Map of the states of ${puzzle}`,
  mapHelp:
    'Arrow keys move a cursor over the states: up to the parent, down to a child, along the route where it can, and sideways round the layer. Enter picks one, and ] and [ zoom.',
  followRoute: 'Follow the route, state by state',
  clearSelection: 'Clear the selection',
  floorsName: (puzzle: string, floors: number) => `Floors of ${puzzle}, ${number(floors)} so far`,
  floorsHelp:
    'Arrow keys move a cursor over the cells, and with Shift from floor to floor. Enter picks the state there.',
  onFloor: (cell: string, floor: string) => `${cell}, ${floor}`,
  onlyFloor: 'One floor: a state is its cell',
  mergedFloor: 'Every floor in one',
  ground: 'the start',
  climb: (direction: string, cell: string, step: number) =>
    `step ${number(step)}: ${direction.toLowerCase()} from ${cell}`,
};

export const legend = {
  cost: 'least cost from the start',
  danger: 'unsafe by now',
  frontier: 'frontier',
  newCell: 'cell first reached',
  colouredBy: { board: 'cells by', map: 'states by' },
  colourBy: { board: 'Colour visited cells by', map: 'Colour the map by' },
  scales: { layer: 'layer', count: 'states held' },
  labels: {
    nothing: 'nothing more',
    distance: 'steps from the start',
    arrows: 'the way to the parent',
    count: 'states on the cell',
    ghosts: 'where a crate can lie',
  },
  route: 'route',
  time: 'order of visit',
  climb: 'move to a new floor',
  later: 'not reached yet',
  current: 'current state',
  firstOrCurrent: 'first or current state',
  link: 'move',
  lineage: 'way to the current state',
  onCell: 'states on the selected cell',
  seenMoves: 'move to a state already seen',
  coloursRepeat: (values: number) => `${count(values, 'value')}, so colours repeat`,
};

// The tools that open the search up.
import { count, number } from './format';

export const tools = {
  rail: 'Tools',
  region: 'Inspector',
  names: {
    inspect: 'Inspect',
    steps: 'Queue',
    race: 'Race',
    play: 'Try it',
    edit: 'Edit',
    whatIf: 'What if',
    code: 'My code',
    check: 'Check',
    tests: 'Tests',
    why: 'Why there is no answer',
  },
  hints: {
    inspect: 'The states on a cell, and the moves and encoding of each',
    steps: 'Step through the loop, one state at a time',
    race: 'Watch another method beside breadth-first search',
    play: 'Make the moves yourself',
    edit: 'Draw on the board',
    whatIf: 'Run the case with a mistake switched on',
    code: 'Run your own program, watch its search and find its bug',
    check: "Check your program's output, and find its mistake",
    tests: 'Make test cases',
  },
  programTab: 'Program',
  needsCase: 'This needs a valid case. Paste one, pick an example, or finish drawing this board.',
  undo: 'Undo',
  wholeNumber: (least: number, most: number) =>
    `Enter a whole number from ${number(least)} to ${number(most)}.`,
  keep: (value: number) => `Keep ${number(value)}`,
};

export const list = {
  named: (label: string, layer: number) => `State ${label}, layer ${number(layer)}`,
  state: (cell: string, layer: number) => `State on ${cell}, layer ${number(layer)}`,
  layer: (layer: number) => `Layer ${number(layer)}`,
  range: (first: number, last: number, total: number) =>
    `${number(first)}–${number(last)} of ${number(total)}`,
  page: 'Page',
  previousPage: 'Previous page',
  nextPage: 'Next page',
};

export const inspect = {
  pushed: (values: string) => `Pushed ${values}`,
  costCaption: (cost: number, goal: boolean) =>
    `${goal ? 'The goal' : 'One state'}, at a cost of ${number(cost)}.`,
  firstMoves: (most: number) => `Only the first ${number(most)} are listed.`,
  cellHolds: (cell: string, states: number, layer?: number) =>
    `${cell} holds ${count(states, 'state')}${layer === undefined ? '' : ` of layer ${number(layer)}`}`,
  frontierHolds: (layer: number, states: number) =>
    `Layer ${number(layer)} holds ${count(states, 'state')}`,
  pickCell: 'Pick a cell on the board to list its states alone.',
  scope: 'Which states',
  allVisited: 'All visited',
  frontierOnly: 'Frontier only',
  wholeFrontier: 'Whole frontier',
  back: 'Back to the list',
  caption: (layer: number, goal: boolean) =>
    layer === 0
      ? 'This is the start.'
      : `${goal ? 'The goal' : 'One state'}, ${count(layer, 'step')} from the start.`,
  move: 'Move along the route',
  moveOf: (move: number, moves: number) => `Move ${number(move)} of ${number(moves)}`,
  previousMove: 'Previous move',
  nextMove: 'Next move',
  view: 'What to show',
  parts: { moves: 'Moves', key: 'Encoding' },
  isNew: (layer: number, reached: boolean) =>
    reached
      ? `a new state, in layer ${number(layer)}`
      : `allowed, but the search has not gone on to layer ${number(layer)}`,
  isGoal: (layer: number) => `the goal, in layer ${number(layer)}`,
  seen: (layer: number) => `already seen, in layer ${number(layer)}`,
  refused: (why: string) => `refused: ${why}`,
  followHint: 'Pick a move to go on from there.',
};

export const key = {
  bits: (bits: number) => count(bits, 'bit'),
  whole: (bits: number) => `The whole code, ${count(bits, 'bit')}`,
  pointHint: 'Point at some bits to see what they encode on the board.',
  classic: 'How the classic solution stores it',
  sameBoard: (states: number) =>
    states === 0
      ? 'No other state has this very board.'
      : `The chain also holds this very board with the walker elsewhere (${count(states, 'state')}), so cells must be compared.`,
  noCollision:
    'No other board of this search falls in this bucket. That is luck, not a promise, so the strings must still be compared.',
  collisions: (boards: number, states: number) =>
    `The bucket also holds ${count(boards, 'different board')} (${count(states, 'state')}). Landing in one bucket does not make boards equal, which is why the strings must still be compared.`,
  costs: 'Will it fit at the judge?',
  possible: 'Possible codes',
  reached: 'Reached by this search',
  limit: "The judge's limit",
  storage: {
    intArray: 'int array over all codes',
    bitset: 'bitset over all codes',
    hashSet: 'hash set of codes',
    stringSet: 'set of board strings',
  },
  fits: 'fits',
  tooBig: 'too big',
  costsHint: 'For this case, with the containers of 64-bit GNU C++. The queue comes on top.',
};

export const steps = {
  listing: 'The loop',
  back: 'Step back',
  forward: 'Step',
  skip: 'Next pop',
  skipTurn: 'Next turn',
  numbered: (place: number) => `State #${number(place)}`,
  run: 'Keep stepping',
  stop: 'Stop stepping',
  queue: (length: number) => `Queue: ${count(length, 'state')}, front first`,
  between: (states: number) => `${number(states)} more`,
  seekHint:
    'States are numbered as they are pushed. The seek bar chooses the layer to start from. While you step, “frontier” counts the queue.',
  tooLarge: (most: number) =>
    `This layer is too deep to step through: its queue would pass ${number(most)} states or the memory budget. Choose an earlier layer.`,
  nothingToDo: 'The start is already the goal, so the loop has nothing to do.',
  /** How the loop's sentences name a state. */
  tag: (place: number, label: string) =>
    label ? `${label} (#${number(place)})` : `#${number(place)}`,
  pop: (state: string, layer: number) => `Pop state ${state}, which is in layer ${number(layer)}.`,
  try: (direction: string) => `${direction}: where does this move lead?`,
  refused: (direction: string, why: string) => `${direction} is refused: ${why}.`,
  seen: (direction: string, state: string, layer: number) =>
    `${direction} leads to state ${state}, already seen in layer ${number(layer)}. Skip it.`,
  pushed: (direction: string, state: string, dist: number, parent: string) =>
    `${direction} leads to a new state. Push it as state ${state}, with dist ${number(dist)} and parent ${parent}.`,
  goal: (steps: number) => `That is the goal, so the shortest route takes ${count(steps, 'step')}.`,
  tooLate: (steps: number, output: string) =>
    `That is the goal, but ${count(steps, 'step')} is too late for this case's limit, so the output is ${output}.`,
  stopsShort: (visited: number, states: number) =>
    `The loop returns here, with ${count(visited, 'state')} visited. The case counts ${number(states)}, because its search finishes the goal's layer.`,
  returned: (layer: number) =>
    `The loop returns as soon as it pushes the goal, so it never pops layer ${number(layer)}. The board shows that layer in full.`,
  startFrom: (layer: number) => `Start from layer ${number(layer)}`,
  allReached: 'The queue is empty, so every distance is known.',
  impossible: 'The queue is empty, so there is no way.',
};

export const zoom = { in: 'Zoom in', out: 'Zoom out', fit: 'Fit' };

export const play = {
  howToChoose: 'Move with the buttons above.',
  wonAtCost: (cost: number) => `You reached the goal at a cost of ${number(cost)}.`,
  remainingCost: (spent: number, left: number) =>
    `${number(spent)} spent, and ${number(left)} more at best.`,
  dearer: (over: number) => `That makes ${number(over)} more than the cheapest route.`,
  onCheapest: 'No route costs less.',
  how: 'Move with the arrow keys, by picking a cell, or by swiping on the board.',
  howToJump: 'Move by picking a cell, or with the buttons above.',
  chooseStart: 'Before the first move, pick any start.',
  distance: (steps: number) => `This cell is ${count(steps, 'step')} from the start at best.`,
  noGoal: 'There is no goal, so go where you like.',
  made: (moves: number) => `${count(moves, 'move')} made`,
  thinking: 'Working out the best way from here…',
  remaining: (moves: number) => `${count(moves, 'step')} to go at best.`,
  onTrack: 'You are on a shortest route.',
  behind: (moves: number) => `That makes ${count(moves, 'step')} more than the shortest route.`,
  lost: 'The puzzle is lost: no route leads from here to the goal. Undo to go back.',
  tooLate: (moves: number) =>
    `That makes ${count(moves, 'step')} in all, which is too late for this case's limit.`,
  hopeless: 'No route leads to the goal, even from the start. Walk about and see why.',
  unknown: 'The memory budget is too small to tell how far the goal is.',
  won: (moves: number) => `You reached the goal in ${count(moves, 'step')}.`,
  best: 'No route is shorter.',
  hint: 'Hint',
  hinted: (direction: string) => `Hint: ${direction.toLowerCase()}.`,
  restart: 'Start again',
};

export const edit = {
  notDrawn: "This problem's input is a list and no picture, so change it as text.",
  brush: 'What to paint',
  how: {
    ground: 'Drag over cells to clear them.',
    anywhere: 'Drag over cells to paint them.',
    once: 'Pick its cell. There is only one, so it moves there.',
    pointer: 'Pick its cell.',
    chain: 'Drag it out, front end first, or pick its cells one by one.',
    trade: 'Pick a cell, and the two trade places.',
  },
  rows: 'Rows',
  cols: 'Columns',
  side: 'Side',
  levels: 'Levels',
  stepLimit: (name: string) => `Limit on steps, ${name}`,
  clear: 'Clear',
  lacks: (what: string) => `Not a case yet: ${what}.`,
  follows: 'The judge input follows the drawing, and the drawing follows the input.',
  noBoard: 'There is no board to draw on. Start a blank one, paste a case or pick an example.',
  blank: 'New blank board',
  blankOf: 'Problem of the blank board',
};

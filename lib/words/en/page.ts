// The page's labels and sentences.
import { allOf, count, number } from './format';

export const header = {
  pasteInput: 'Paste input',
  pasteInputHint: "A judge's input, or any grid. Ctrl-V works anywhere on the page.",
  pasteCode: 'Paste code',
  pasteCodeHint: 'Your C++ or Python, to watch its search and find its bug',
  switchTheme: { light: 'Switch to the light theme', dark: 'Switch to the dark theme' },
  settings: 'Settings',
  memory: 'Memory budget (MB)',
  memoryHint: 'A search that needs more stops there and keeps its layers.',
  language: 'Language',
  close: 'Close',
  cancel: 'Cancel',
};

export const input = {
  title: 'Judge input',
  placeholder: "Paste a judge's input here, or drop a file",
  pasteNow: 'Now paste here, with Ctrl-V or a long press.',
  openFile: 'Open a file',
  at: (line: number, column: number) => `Line ${String(line)}, column ${String(column)}`,
  refused: (name = 'The input') => `${name} was not taken`,
  lead: (text: string) => `${text}: `,
  unread: 'Nothing was read',
  readAs: (name: string) => `Read as ${name}.`,
  mayBeOther: (name: string) => `Read as ${name}, which is a guess. Is it some other maze?`,
  asGrid: 'Play it as a grid',
  another: 'Choose another problem',
  example: 'Show an example',
  unknown:
    'This is not the input of any problem that Statewave knows, and it holds no grid of marks.',
  rivals: (name: string) => `Read as ${name}. It also fits:`,
  workerDied: 'The solver stopped unexpectedly. Your input is safe.',
  incomplete:
    'Part of the page could not be loaded. Check the connection, or that the server still runs, and reload. Your input is safe.',
  retry: 'Search again',
};

export const recent = {
  title: 'Recent inputs',
  about: (most: number) => `This browser keeps your last ${number(most)}.`,
  none: 'Whatever you paste, type or draw is kept here, in this browser.',
  read: (puzzle: string, cases: number) => `${puzzle}, ${count(cases, 'case')}`,
  made: (puzzle: string, cases: number) => `${puzzle}, ${count(cases, 'made test')}`,
  unread: 'Input',
  delete: 'Delete',
  deleted: 'Deleted.',
  refused: 'This browser refuses to save the input, so it will be gone after a reload.',
};

export const cases = {
  cost: (cost: number) => `cost ${number(cost)}`,
  title: 'Cases',
  case: (caseNumber: number) => `Case ${String(caseNumber)}`,
  steps: (steps: number) => count(steps, 'step'),
  states: (states: number) => count(states, 'state'),
  impossible: 'no way',
  noGoal: (farthest: number) => `up to ${count(farthest, 'step')}`,
  tooLate: 'too late',
  outOfMemory: 'out of memory',
  waiting: 'searching…',
  draft: 'not valid yet',
  matches: 'matches the expected output',
  differs: (given = 'nothing') => `expected ${given}`,
  differsAtLength: 'not as expected',
  matched: (matched: number, compared: number) =>
    `${number(matched)} of ${number(compared)} as expected`,
};

export const output = {
  title: 'Judge output',
  ofGrid: 'Grid output',
  copy: 'Copy',
  copied: 'Copied',
  partial: (known: number, all: number) => `So far ${number(known)} of ${count(all, 'case')}.`,
  nothing: 'The right output is empty.',
  shortened: 'Only the beginning is shown. Copy takes all of it.',
};

export const card = {
  title: (name: string) => `Rules of ${name}`,
  state: 'A state.',
  format: 'Input.',
  twins: (judges: string[]) => `Also set as ${allOf(judges)}.`,
  code: 'The rules in C++',
  codeAbout: 'This is the very file that the search runs. It holds the rules and nothing else.',
};

export const board = {
  ownSearch: 'Your program’s search',
  name: (puzzle: string, rows: number, cols: number) =>
    `Board of ${puzzle}, ${count(rows, 'row')} by ${count(cols, 'column')}`,
  empty: "Paste a judge's input anywhere on this page, or pick an example.",
  unread: 'There is no board to show.',
  help: 'Arrow keys move a cursor over the cells, ten at a time with Shift, and Enter picks one.',
  cell: (row: number, col: number) => `(${String(row)}, ${String(col)})`,
  level: (level: number) => `Level ${String(level)}`,
  cellOnLevel: (level: number, row: number, col: number) =>
    `(${String(row)}, ${String(col)}) on level ${String(level)}`,
  holds: (states: number) => count(states, 'state'),
  added: (states: number) => `${number(states)} new in this layer`,
  firstReached: (layer: number) => `first reached in layer ${number(layer)}`,
  notYet: 'no state so far',
  searching: (states: number) => `Searching: ${count(states, 'state')} so far`,
};

export const caption = {
  noStart: 'This case has no start, so there is nothing to search.',
  states: (layer: number, states: number) =>
    `Layer ${number(layer)}: ${count(states, 'new state')}, ${count(layer, 'step')} from the start.`,
  costing: (layer: number, states: number) =>
    `Layer ${number(layer)} is what costs ${number(layer)} at best: ${count(states, 'state')}.`,
  cheapest: (cost: number, steps: number) =>
    `Layer ${number(cost)} holds the goal, so the least cost is ${number(cost)}. This route takes ${count(steps, 'step')}.`,
  atLimit: (steps: number, states: number) =>
    `The search stopped at the problem's own limit of ${count(steps, 'step')}, after ${count(states, 'state')}. None is the goal.`,
  draft: 'This board is not a valid case yet, so there is nothing to search.',
  start: 'Layer 0 is the start: one state, reached in no steps.',
  starts: (starts: number) =>
    `Layer 0 holds all ${number(starts)} starts, each reached in no steps.`,
  cells: (layer: number, cells: number) =>
    `Layer ${number(layer)}: ${count(cells, 'cell')} at ${count(layer, 'step')} from the start.`,
  layer: (layer: number, states: number, newCells: number, rest: string[]) =>
    `Layer ${number(layer)}: ${count(states, 'new state')}. ` +
    (newCells === 0
      ? `No cell is new: the difference lies in ${allOf(rest)}.`
      : `The search reaches ${count(newCells, 'cell')} for the first time.`),
  solved: (layer: number) =>
    `Layer ${number(layer)} holds the goal, so the shortest route takes ${count(layer, 'step')}.`,
  counted: (reason: string, amount: string) => ` ${reason}, that is ${amount}.`,
  tooLate: (layer: number) =>
    `The shortest route takes ${count(layer, 'step')}, which is too late for this case's limit.`,
  impossible: (layer: number, states: number) =>
    `Nothing new follows layer ${number(layer)}. Every reachable state was tried (${number(states)}), and none is the goal.`,
  unpromised: 'The statement promises a way, so the judge has no such case.',
  allReached: (states: number, farthest: number) =>
    `With no goal, the search goes on until nothing is new: it reached ${count(states, 'state')}, the farthest in ${count(farthest, 'step')}.`,
  outOfMemory: (layer: number, states: number, megabytes: number) =>
    `No answer yet: the search reached its memory budget of ${number(megabytes)} MB after layer ${number(layer)} and ${count(states, 'state')}. Raise it in Settings.`,
};

export const transport = {
  title: 'Playback',
  play: 'Play',
  pause: 'Pause',
  nextLayer: 'Next layer',
  previousLayer: 'Previous layer',
  firstLayer: 'First layer',
  lastLayer: 'Last layer',
  speed: 'Speed',
  slider: 'Layer',
  layer: 'layer',
  round: 'round',
  frontier: 'frontier',
  visited: 'visited',
};

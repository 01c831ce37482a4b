// The tools that find the bug in a solution.
import { count, number } from './format';

const times = (ratio: number): string => `${number(Number(ratio.toPrecision(2)))}×`;

export const whatIf = {
  choose: 'Mistake',
  groups: { visited: 'In the visited set', rules: 'In the rules' },
  shortKey: 'The visited set leaves something out',
  trustedHash: 'A hash is trusted without comparing states',
  leavesOut: (field: string) => `Leave out ${field}`,
  kept: 'But keep this many, from the first',
  modulus: 'Modulus M',
  right: 'Right',
  wrong: 'With the mistake',
  counts: (frontier: number, visited: number) =>
    `frontier ${number(frontier)} · visited ${number(visited)}`,
  searching: 'Searching with the mistake…',
  same: 'The same answer',
  sameDetail: 'On this case the mistake does no harm to the answer.',
  wrongAnswer: 'Wrong answer',
  wrongDetail: (given: string, right: string) => `It prints “${given}” instead of “${right}”.`,
  slower: (ratio: number) => `The same answer, for ${times(ratio)} the work`,
  slowerDetail: (states: number, right: number) =>
    `It pushes ${count(states, 'state')} instead of ${number(right)}.`,
  stopped: (ratio: number) => `Stopped after ${times(ratio)} the work`,
  stoppedDetail: (states: number, right: number) =>
    `It has pushed ${count(states, 'state')} with no answer yet; the right search needs ${number(right)}. At the judge, that ends in Time Limit or Memory Limit.`,
  undecided: 'Too large to tell',
  undecidedDetail: (states: number) =>
    `The search with the mistake was stopped at its budget, after ${count(states, 'state')}.`,
  firstDifference: (layer: number) => `First difference: layer ${number(layer)}`,
  costlyDifference: (layer: number) =>
    `The difference that costs the answer: layer ${number(layer)}`,
  costs: (layer: number, costly: number) =>
    `Layer ${number(layer)}. The answer is lost in layer ${number(costly)}.`,
  show: 'Show it',
  noDifference: 'The two searches agree on every layer.',
  onlyTheAnswer:
    'The two searches agree on every layer. The mistake is in turning the result into the answer.',
  causes: {
    dearer: (move: string) =>
      `${move} is the best way to a state, but the state keeps a worse way that came first.`,
    dropped: (move: string) =>
      `${move} leads to a new state. It is dropped, because the visited set takes it for another.`,
    repeated: (move: string) =>
      `${move} leads to a state that was pushed before. It is pushed again.`,
    allowed: (move: string, why: string) => `${move} is allowed, but must be refused: ${why}.`,
    refused: (move: string, why: string) => `${move} is legal, but is refused: ${why}.`,
    altered: (move: string) => `${move} leads to the wrong state.`,
    goal: () => 'This state is taken for the goal, which it is not.',
  },
  move: (direction: string, cell: string) => `${direction} from ${cell}`,
  labels: {
    dearer: ['Best way', 'Way kept'],
    dropped: ['Dropped', 'Taken for'],
    repeated: ['Pushed before', 'Pushed again'],
    allowed: ['Before the move', 'Wrongly reached'],
    refused: ['Before the move', 'Never reached'],
    altered: ['Should be', 'Is'],
    goal: ['Not the goal'],
  },
  agree: (layer: number) => `Layer ${number(layer)}: the two searches agree.`,
  parted: (layer: number, first: number) =>
    `Layer ${number(layer)}: the searches have differed since layer ${number(first)}.`,
  hunt: 'Find a small case that exposes it',
  hunting: 'Trying boards… (cancel)',
  notFound:
    'No board that was tried exposes it. In this puzzle the mistake may be harmless, or need a larger board.',
};

export const check = {
  output: "Your program's output",
  placeholder: 'Paste what your program prints for this input, or a Codeforces report',
  openFile: 'Open a file of output',
  isInput: "This reads as judge input, not as a program's output.",
  openAsInput: 'Open it as input',
  fromPaste: "This is the program's output in the report that was pasted.",
  offer: 'Check the output in this report',
  waiting: 'Waiting for the right answers…',
  unanswered: 'A case has no answer within the memory budget, so the output cannot be checked.',
  accepted: 'Accepted',
  refused: 'Wrong answer',
  misworded: 'Right answers, wrongly written',
  tally: (right: number, all: number) => `${number(right)} of ${count(all, 'case')} right.`,
  lone: (caseNumber: number) =>
    `The output holds one answer, which was taken for case ${number(caseNumber)}. The others are unchecked.`,
  loneRight: (caseNumber: number) => `Case ${number(caseNumber)} is right`,
  littleProof:
    'One case proves little, since a wrong program often gets it right. Tests makes more.',
  more: (cases: number) => `And ${count(cases, 'more case')}.`,
  given: 'yours',
  expected: 'right',
  leadsTitle: 'What might be wrong',
  diagnosing: 'Trying the known mistakes…',
  watch: 'Pick one to watch it go wrong.',
};

export const tests = {
  puzzle: 'For the puzzle',
  kind: 'Kind',
  kinds: {
    mixed: 'Mixed',
    solvable: 'Solvable',
    impossible: 'Impossible',
    long: 'A long answer',
    heavy: 'As many states as possible',
  },
  about: {
    mixed: 'Most of these are boards on which a known mistake gives a wrong answer.',
    solvable: 'Each has a way to the goal.',
    impossible: 'None has a way to the goal.',
    long: 'Each board is changed a cell at a time, keeping whatever makes the way longer.',
    heavy:
      'Changes that add states are kept until the time is up, so a faster machine gets further.',
  },
  likeGrid:
    'They take the marks and the moves of your grid, but have only walls, a start and a goal.',
  side: 'Rows and columns, at most',
  scale: 'Size of the numbers and lists',
  cases: 'Cases',
  seconds: 'Seconds',
  seed: 'Seed',
  make: 'Make tests',
  progress: (done: number, all: number) => `${number(done)} of ${count(all, 'case')} made`,
  best: (states: number) => `best so far: ${count(states, 'state')}`,
  made: (cases: number, puzzle: string) =>
    `Made ${count(cases, 'case')} of ${puzzle}, now in the judge input.`,
  littleProof: 'One case proves little, since a wrong program often gets it right.',
  save: 'Save as a file',
  none: 'No such case was found at this size. Allow more rows and columns.',
  tooLarge: 'That would be over the limit of 16 MB. Ask for fewer or smaller cases.',
  runFile: 'Run your program on them, then paste its output into Check.',
  oneCaseJudge: 'This judge sends one case in a file, so a right program may read only the first.',
  saveFiles: 'Save a file for each case',
  runFiles: 'Unpack them beside your program and run this. Then open all.txt in Check.',
  shell: 'Terminal',
  stress: 'Or let the command do it all:',
};

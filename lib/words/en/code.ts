// My code: running a user's program, and following its search.
import type { Lack } from '../lacks';
import { allOf, count, number } from './format';

interface Deed {
  line: number;
  values: string;
}

// A trace that is printed by hand may give no lines.
const doer = (line: number): string => (line ? `Line ${String(line)}` : 'The program');

export const code = {
  join: (sentences: string[]) => sentences.filter(Boolean).join(' '),
  program: 'Your program',
  placeholder: 'Paste your C++ or Python solution here, unchanged, or drop its file on the page',
  openFile: 'Open a source file',
  earlier: 'Earlier programs',
  kept: (language: string, lines: number, time: string) =>
    `${language}, ${count(lines, 'line')}, ${time}`,
  whichProblem: 'This input fits several problems. Which is your program for?',
  onExample: (name: string) =>
    `The input is an example of ${name}. If your program is for another problem, paste that one’s input.`,
  triedAs: (name: string) =>
    `It was tried as ${name}. If your program is for another problem, paste that one’s input.`,
  run: 'Run',
  runKeys: 'Ctrl+Enter',
  hunt: 'Find a failing input',
  cancel: 'Cancel',
  fromLink: 'This program came with the link. It has not been run.',
  notKept: 'This browser will not keep the program, so copy it before you leave.',
  tooLong: (most: number) => `A program may have at most ${count(most, 'character')}.`,
  otherLanguage:
    'Only C++ and Python run here. A program in any other language can print this to standard error, and you can paste that here to watch it:',
  traceSample: '@push LINE x=1 y=2\n@pop LINE x=1 y=2',
  traceTooNew: 'This trace is of a later version of the format than this page reads.',
  singleFile:
    'This single file has no compilers. To run a program, use the page from a web host or from “statewave serve”. A pasted trace can be watched here.',
  unavailable: 'The compiler could not be fetched or started. Check the connection, and try again.',
  progress: {
    fetching: (done: number, all: number) =>
      `Fetching the compiler, this once: ${number(done)} of ${number(all)} MB`,
    starting: 'Starting the compiler…',
    building: 'Compiling…',
    running: 'Running…',
    following: 'Following its search…',
    hunting: (run: number, runs: number) => `Trying input ${number(run)} of ${number(runs)}…`,
    patience: (seconds: number) =>
      `A run that does not end is given ${count(seconds, 'second')}, twice.`,
    shrinking: (length: number) =>
      `It fails. Making the input smaller: ${count(length, 'character')}…`,
  },
  compileHangs: (seconds: number) =>
    `The compiler was stopped after ${count(seconds, 'second')}. A huge array with a first value, or a template or macro without end, can cause this.`,
  cannotRun: 'It cannot run here',
  unfollowed: 'Its search could not be followed. That is a fault in Statewave, not in the program.',
  notBuilt: 'It does not compile',
  remark: (line: number | undefined, text: string) =>
    line ? `Line ${String(line)}: ${text}` : text,
  lacks: {
    exceptions: () =>
      'The compiler here has no try or throw. A judge has, so this is no fault of the program.',
    files: () => 'There are no files here. Read standard input and print to standard output.',
    threads: () => 'There are no threads here.',
    assembly: () => 'Assembly and processor intrinsics do not work here.',
    header: (name: string) => `The header ${name} is not available here. The standard library is.`,
    module: (name: string) => `The module ${name} is not available here. The standard library is.`,
    stack: () =>
      'It recursed deeper than there is room for here. If the recursion does end, a judge may have the room.',
    memory: () => 'It asked for more than 1,024 MB of memory, and was stopped.',
  } as Record<Lack, (name: string) => string>,
  stopped: 'It did not finish',
  endings: {
    timeOut: (seconds: number) =>
      `It was still running after ${count(seconds, 'second')}, and was stopped. Look for a loop that never ends, or states that are pushed again and again.`,
    stuck: (line: number) =>
      `It was stopped while line ${String(line)} read the front of a queue over and over, and nothing was popped. Is a pop() missing, or skipped by a continue?`,
    flood: (megabytes: number) =>
      `It printed more than ${number(megabytes)} MB, and was stopped. Does the loop that reads the cases end?`,
    raised: 'It raised an error.',
    status: (status: number) =>
      `It ended with status ${String(status)}, which a judge calls a runtime error.`,
    divides: 'It divided by zero.',
    strays: 'It read or wrote memory that is not its own.',
    aborts: (detail: string) =>
      `It crashed (${detail}). A failed assert, or at() out of range, ends like this.`,
  },
  overrun: ({ line, index, size }: { line: number; index: number; size: number }) =>
    `Line ${String(line)} used index ${String(index)} of an array of size ${String(size)}.`,
  ran: 'It ran',
  unjudged: 'Its output is not judged, since this is not taken for a listed problem.',
  unanswered: 'Its output is not judged, since a case has no answer within the memory budget.',
  judgeAs: (problem: string) => `Judge it as ${problem}`,
  littleProof: 'This input proves little. Find a failing input tries hundreds.',
  output: 'Output',
  errors: 'Standard error',
  nothing: '(nothing)',
  usage: (milliseconds: number, megabytes: number) =>
    `${number(milliseconds)} ms, ${number(megabytes)} MB.`,
  usageNote: {
    cpp: 'In WebAssembly with checks on arrays, it is slower than at a judge. Memory counts arrays that are never touched, and not the stack.',
    python: 'Python in WebAssembly is slower than at a judge. Memory includes the interpreter.',
  },
  stale: 'The program or the input has changed. Run it again.',
  hunted: {
    needsProblem:
      'To make input, the problem must be a listed one. Choose it at the top of the page.',
    passed: 'No failing input found',
    passedDetail: (cases: number, runs: number) =>
      `It was right on ${count(cases, 'case')} in ${count(runs, 'run')}. That is no proof: the judge's own tests may be harder.`,
    found: 'This is the smallest failing input that was found.',
    kept: 'Yours is among the recent inputs.',
    unusual: 'The statement allows this input, but the judge is not known to send any like it.',
    heavy:
      'This case is very heavy, and the judge may never send one like it. Programs also run slower here.',
  },
  search: {
    title: 'Its search',
    mine: 'Your program',
    rules: 'By the rules',
    choose: 'Search',
    numbered: (index: number, pushes: number) => `${number(index)}: ${number(pushes)} pushed`,
    tally: (pushes: number, pops: number) => `${number(pushes)} pushed, ${number(pops)} popped.`,
    counts: (visited: number) => `pushed ${number(visited)}`,
    caption: (layer: number, size: number) =>
      layer === 0
        ? `Your program starts from ${count(size, 'state')}.`
        : `Your program pushed ${count(size, 'state')} at ${count(layer, 'move')} from its start.`,
    none: 'No queue was seen at work. If it is kept in an array, name it and its front in a comment, such as',
    noPushes: 'This trace has no pushes for this case.',
    unwatchable: 'The program runs, but its queue cannot be watched.',
    guessedQueue: (names: string) =>
      `${names} was taken for the queue. A comment can name another:`,
    insert: 'Insert the line',
    offBoard: (pushes: number) => `Only the Map shows the ${number(pushes)} beyond the board.`,
    unplaced: 'No row and column were found among its values, so it is on the Map alone.',
    change: 'Change the row and column',
    row: 'Row',
    col: 'Column',
    level: 'Level',
    base: 'Counted from',
    step: 'Step through it',
    needsOutput: 'To compare it with the rules, paste what it printed under Check.',
  },
  cut: (most: number) => `It pushed more than the ${number(most)} that are kept.`,
  guessed: (placement: string) => `${placement} That is a guess.`,
  placements: {
    fields: (row: string, col: string, level: string, base: number) =>
      `${level && `${level} is the level, `}${row} is the row and ${col} the column, from ${String(base)}.`,
    mark: 'A state lists the whole board, and its cell is that of the blank.',
    name: (names: string[]) => `The state is read from ${allOf(names)}.`,
  },
  difference: 'First difference',
  noDifference: 'No line to point to',
  show: 'Show it',
  needsCompany:
    'This case is answered rightly when it is alone. Is something left over from the case before?',
  differences: {
    begins: ({ line, values }: Deed) => `${doer(line)} pushed ${values} as the start.`,
    startElsewhere: (place: string) => `The start is at ${place}.`,
    startMissing: (place: string) => `The search also starts at ${place}, which was never pushed.`,
    pushed: ({ line, values }: Deed, from: Deed) =>
      `${doer(line)} pushed ${values} from ${from.values}.`,
    refused: (way: string, why: string) => `${way} is not allowed there: ${why}.`,
    leadsElsewhere: (way: string, place: string) => `No move gets there: ${way} leads to ${place}.`,
    noSuchMove: 'No legal move gets there.',
    odd: (given: string, usual: string) =>
      `The cell is right, but ${given} seems not to be: elsewhere the program has ${usual} for such a state.`,
    missing: ({ line, values }: Deed, way: string, place: string, isOnRoute: boolean) =>
      `${doer(line)} popped ${values}. ${way} from there leads to ${place}. That state ${isOnRoute ? 'is on a shortest route, but ' : ''}was never pushed.`,
    namesake: (values: string) => `${values} was, but that is another state on the cell.`,
    triesFewer: (tried: number, all: number) =>
      `Each turn was seen to try ${number(tried)} of the ${number(all)} moves.`,
    thrownAway: (line: number) => `Line ${String(line)} threw the move away.`,
    skips: (lines: number[]) =>
      `In that turn, moves were thrown away on ${lines.length > 1 ? 'lines' : 'line'} ${allOf(lines.map(String))}.`,
    detour: ({ line, values }: Deed, cost: number, least: number) =>
      `${doer(line)} pushed ${values} by a way that takes ${number(cost)}, where ${number(least)} will do. Look at the cost of each move, the order of the pops, and when states are marked.`,
    repeat: ({ line, values }: Deed, times: number) =>
      `${doer(line)} pushed ${values}, a state that had been pushed before. It was pushed at least ${count(times, 'time')}. Is it marked as visited?`,
  },
  comparisons: {
    agrees:
      'No wrong or lost move was found that would explain it. A state’s other values were not compared. Look at those, the goal test, the counting and the printing.',
    stopsEarly: ({ line, values }: Deed) =>
      `No move to a wrong place was found, but it ends with states still waiting. ${doer(line)} last popped ${values}, which by the rules is not the goal or next to it. Look at the goal test, and at how the values that it reads are worked out.`,
    backwards: 'It searches from the goal, so it is not compared move by move.',
    unmatched:
      'Its states could not be matched with those of the puzzle, so it is not compared move by move.',
    tooLarge:
      'No wrong move was found among its first, and there are too many to compare them all. Find a smaller failing input.',
  },
  steps: {
    source: 'Source',
    popped: (deed: Deed) => `${doer(deed.line)} pops ${deed.values}.`,
    pushed: (deed: Deed) => `${doer(deed.line)} pushes ${deed.values}.`,
    skipped: (line: number) => `${doer(line)} throws a move away.`,
  },
};

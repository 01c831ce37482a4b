// What the statewave command says, in its help and as it runs.
import { allOf, anyOf, count, number } from './format';

const seconds = (amount: number): string => `${number(amount)} s`;

export const command = {
  about: "Solves online judges' puzzles by breadth-first search, and shows how.",
  exitStatus:
    'Exit status: 0 done, 1 stress or trace found a failure, 2 bad input or usage, 3 memory budget reached.',
  ownFault: 'Statewave itself has failed, which says nothing of your input or your solution.\n',
  puzzleOption: 'the problem, as statewave list names it',
  notAnId: (ids: string[]) => `Allowed choices are ${ids.join(', ')}.`,
  seedOption: 'the same seed gives the same cases on every machine',
  notDuration: (most: number) =>
    `It must be a time such as 2, 0.5 or 500ms, up to ${String(most)} seconds.`,
  notInRange: (least: number, most: number) =>
    `It must be a whole number from ${String(least)} to ${String(most)}.`,
  cannotRead: (reason: string) => `cannot be read (${reason})`,
  cannotWrite: (reason: string) => `cannot be written (${reason})`,
  solve: {
    about: "print the judge's output for judge input",
    file: 'the input; without it, standard input',
    puzzle: 'the problem, as statewave list names it; without it, the one that the input fits',
    memory: 'the memory that the searches may take between them',
    cores: 'the most cases to search at once; without it, as many as there are cores, up to 4',
    method: 'how to search; with --json, states is how many it reached',
    notOffered: (method: string, offered: string[]) =>
      `--method ${method} does not apply to this case, which takes ${anyOf(offered)}`,
    notShortest:
      "Depth-first search seldom finds a shortest route, so this may not be the judge's output.",
    json: 'print a line of JSON for each case',
    waiting: 'Paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).',
    assumed: (id: string) => `The input was read as ${id}; --puzzle chooses another.`,
    rivals: (taken: string, others: string[]) =>
      `The input fits ${allOf([taken, ...others])}. It was read as ${taken}; --puzzle chooses.`,
    ambiguous: (ids: string[]) =>
      `the input fits ${allOf(ids)}, whose outputs differ; --puzzle chooses`,
    unknown: 'statewave list gives the problems, and --puzzle names one.',
    fitsGrid: 'It would also do as a plain grid: --puzzle grid reads it so.',
    isSource: 'solve takes judge input. To test a program, use statewave stress.',
    unworded: (caseNumber: number) =>
      `case ${number(caseNumber)} has no way, for which this statement gives no output`,
    outOfMemory: (caseNumber: number, megabytes: number, states: number, layers: number) =>
      `case ${number(caseNumber)} has no answer yet: the search reached its memory budget of ${number(megabytes)} MB after ${count(states, 'state')} in ${count(layers, 'layer')}; --memory raises it`,
  },
  grid: {
    wall: 'for any grid: the marks that are walls, as #* or 1,-1; what is not given is guessed',
    start: 'for any grid: the marks to start from',
    goal: "for any grid: the marks to reach; with '', a table of distances is printed",
    moves: 'for any grid: the moves; without it, 4',
    key: 'for any grid: the marks that are keys, 9 at most',
    door: 'for any grid: the marks that need the key of their letter, or the only key',
    fire: 'for any grid: the marks from which fire spreads, a cell a step',
    cracked: 'for any grid: the marks that are walls which may be broken',
    breaks: 'for any grid: how many of those may be broken; without it, 1',
    cost: 'for any grid: the digits that say what it costs to enter their cell, as 0-9',
    onlyGrid:
      '--wall, --start, --goal, --moves and the other options for any grid need --puzzle grid',
    unused: 'what stands beside the grid, other than its size, was not used',
    absent: (role: string) =>
      `the grid has no mark for --${role}, which takes marks and not coordinates`,
    nothingToBreak: '--breaks needs --cracked, which says what may be broken',
    notDigit: (mark: string) => `--cost takes single digits, as in 0-9 or 1,5, and ${mark} is none`,
    tooManyKeys: (most: number) => `--key gives the grid more than ${number(most)} keys`,
    twice: (mark: string) => `the mark ${mark} is given two roles`,
    cell: (row: number, col: number) => `at row ${number(row)}, column ${number(col)}`,
    guess: (role: string, what: string) => (what ? `${role} ${what}` : `no ${role}`),
    guessed: (guesses: string[]) =>
      `Read as a grid, guessing: ${guesses.join('; ')}. --wall, --start, --goal and --moves say otherwise.`,
  },
  list: {
    about: "print each problem's ID, title, judge and address",
    json: 'print a line of JSON for each problem',
  },
  generate: {
    about: 'print valid judge input',
    cases: 'how many cases; without it, 10, or 1 where the judge sends one or the kind is heavy',
    kind: 'most mixed cases expose a known mistake; long has a long answer, heavy many states',
    size: 'the most rows and columns, or with no board, about the square root of the size; without it, 8, or for heavy cases all that the judge allows',
    seconds: 'how long to look for heavy cases; without it, a fixed effort, the same everywhere',
    out: 'write to this file instead of standard output',
    progress: (done: number, all: number, states: number | undefined) =>
      `${number(done)} of ${count(all, 'case')} made${states ? `; the next has ${count(states, 'state')} so far` : ''}`,
    badSize: (id: string, least: number, most: number) =>
      `--size must be ${least === most ? String(least) : `from ${String(least)} to ${String(most)}`} for ${id}`,
    tooMany: (id: string, most: number) => `--cases must be at most ${number(most)} for ${id}`,
    alwaysAnswered: (id: string) => `${id} has no impossible cases`,
    onlyHeavy: '--seconds needs --kind heavy; the other kinds end by themselves',
    tooLarge: (megabytes: number) =>
      `that could be over the limit of ${number(megabytes)} MB; ask for fewer or smaller cases`,
    none: (kind: string, side: number) =>
      `no ${kind} case was found at size ${number(side)}; --size allows more`,
  },
  stress: {
    about: 'hunt for an input on which your solution fails, and shrink it',
    command:
      'your source file (C, C++, Python, Java), or a command, which is run without a shell and takes all that follows it',
    runs: 'how many inputs to try; without it, 200, or 60 where each holds several cases',
    cases: 'how many cases an input holds; without it, 10, or 1 where the judge sends one',
    noUnusual: 'leave out input that the judge is not known to send',
    timeLimit:
      "the time for each run, as 2, 0.5 or 500ms; without it, the judge's, and more for an interpreted language",
    out: 'where to save the failing input; without it, in a temporary folder',
    outIsSolution: (name: string) => `${name}: --out would write over your solution`,
    noTemporaryFolder: (name: string, reason: string) =>
      `${name}: no temporary folder can be made here (${reason}); TMPDIR, or TEMP on Windows, chooses another place`,
    noSource: (name: string) => `${name}: no such file, or it cannot be read`,
    needsDriver: (name: string) =>
      `${name}: this is a class with no main program. Add one that reads each case from standard input, calls the class and prints its answer.`,
    noTool: (language: string, names: string[]) =>
      `A ${language} file needs ${anyOf(names)} on the PATH.`,
    notBuilt: (name: string, tool: string) => `${name}: ${tool} does not accept it:`,
    otherStandard: (name: string, flag: string) =>
      `${name}: built with ${flag}, since the compiler's usual standard refuses it. The judge's may too.`,
    notFound: (name: string) => `${name}: no such command`,
    notExecutable: (name: string) =>
      `${name}: this is not a program that can be run; compile it, or put its interpreter before it`,
    inThisFolder: (name: string) => `For the file in this folder, write ./${name}`,
    noShell: 'The command is run without a shell, so leave out the quotes around its arguments.',
    cannotRun: (name: string, reason: string) => `${name}: cannot be run (${reason})`,
    progress: {
      building: (name: string) => `Building ${name}`,
      inquiring: 'Trying known mistakes on fresh cases (Ctrl-C skips it)',
      unusual: (run: number, runs: number) =>
        `Run ${number(run)} of ${number(runs)}: unusual input`,
      small: (run: number, runs: number) => `Run ${number(run)} of ${number(runs)}: small cases`,
      heavy: (run: number, runs: number) => `Run ${number(run)} of ${number(runs)}: a heavy case`,
      shrinking: (runs: number, cases: number, characters: number) =>
        `Shrinking: ${count(cases, 'case')} of ${count(characters, 'character')} after ${count(runs, 'run')} (Ctrl-C settles for it)`,
    },
    passed: (cases: number, runs: number, states: number) =>
      `No failure in ${count(cases, 'case')} over ${count(runs, 'run')}; the heaviest had ${count(states, 'state')}. Another --seed tries other cases.`,
    flaws: {
      wrong: 'Wrong answer',
      form: 'Right answer, wrongly written',
      missing: 'Missing output',
      extra: 'Extra output',
      crash: 'Crash',
      'time-out': 'Time-out',
      flood: 'Too much output',
    },
    headline: (flaw: string, run: number, seed: number) =>
      `${flaw} (run ${number(run)}, seed ${String(seed)})`,
    onHeavyCase: (flaw: string) => `${flaw} on a heavy case`,
    beyondTheJudge: (states: number) =>
      `No answer was wrong before it. This input, of ${count(states, 'state')}, is legal, but may be beyond the judge's own data.`,
    onUnusualInput: (flaw: string) => `${flaw} on unusual input`,
    unusual: (oddity: string) =>
      `All the usual input passed, so the judge may well accept this program. ${oddity} --no-unusual leaves such input out.`,
    oddities: {
      'no-border':
        'This board has no border of holes. This judge promises one, and so should never send it, but a twin judge does not.',
      'goal-covered':
        'Here the body starts on the exit. The statement allows that, but the judge seems never to send it.',
    },
    exited: (status: number, meaning?: string) =>
      `The program ended with status ${String(status)}${meaning ? ` (${meaning})` : ''}.`,
    /** Windows has statuses where other systems have signals. */
    windowsCrashes: {
      0x80000003: 'a breakpoint, or a failed check',
      0xc0000005: 'access violation: a bad address, such as an index out of range',
      0xc0000017: 'out of memory',
      0xc000001d: 'illegal instruction, which a function that lacks its return can cause',
      0xc0000094: 'division by zero',
      0xc00000fd: 'stack overflow: recursion that is too deep, or a large local array',
      0xc0000135: "a DLL was not found: is the compiler's bin folder on the PATH?",
      0xc0000139: "a DLL of the wrong version was found: is another compiler's first on the PATH?",
      0xc0000374: 'heap corruption: a write outside a vector or other allocated memory',
      0xc0000409: 'an abort, an uncaught exception or a write past a local array',
      0xe06d7363: 'an uncaught C++ exception',
    } as Partial<Record<number, string>>,
    sanitisers: {
      stoppedAt: (place: string, cause: string) =>
        `Run again under the sanitisers, it stops at ${place} (${cause}):`,
      stopped: (cause: string) => `Run again under the sanitisers, it stops (${cause}).`,
      clean: 'Run again under the sanitisers, it ended with no fault found.',
      absent:
        'This compiler could not build it with the sanitisers, which might have given the line.',
    },
    killed: (signal: string, meaning: string) => `The program was ended by ${signal} (${meaning}).`,
    timedOut: (limit: number) =>
      `The program had not ended after ${seconds(limit)}, twice in a row; --time-limit allows more.`,
    flooded: (megabytes: number) =>
      `The program was stopped after it printed ${number(megabytes)} MB.`,
    verdict: (caseNumber: number, cause: string) => `Case ${number(caseNumber)}: ${cause}.`,
    note: (cause: string) => `Note: ${cause}${cause.endsWith('?') ? '' : '.'}`,
    input: 'Input:',
    expected: 'Expected output:',
    actual: 'Your output:',
    errors: 'The end of your standard error:',
    nothing: '(nothing)',
    moreLines: (lines: number) => `(and ${count(lines, 'more line')})`,
    unfinished: 'Shrinking was cut short, so a smaller input may fail too.',
    wasteful: (states: number) =>
      `The right search takes ${count(states, 'state')}. This known mistake takes far more, and the program also failed on fresh cases where it does. Take it as a lead, not a proof:`,
    leads: (mistakes: number) =>
      `${mistakes === 1 ? 'This known mistake gives' : 'Each of these known mistakes gives'} the program's answers, also on fresh cases made to test that. Take it as a lead, not a proof:`,
    noLead: 'No known mistake was shown to give these answers.',
    silentOnNoWay: (withNone: number, withWay: number) =>
      `The program also gave no answer to ${count(withNone, 'fresh case')} with no way, and gave one to ${number(withWay)} with a way. Does it print anything once the queue is empty?`,
    saved: 'The input is saved. To watch its search, and try a mistake by its name under What if:',
    savedWithProgram:
      'The input is saved. To watch your program on it, and see the line where it goes wrong:',
  },
  trace: {
    about:
      "follow a program's search on one input, and point to the line where it leaves the rules",
    source: 'C++ or Python as it is, or a program in another language that prints its own trace',
    puzzle: 'the problem to judge it by (default: detect it)',
    input: 'the input to run it on, or - for standard input',
    json: 'print one line of JSON',
    readAs: (id: string) =>
      `The input was read as ${id}. If it is another problem's, the verdict means nothing.`,
    unknown:
      'The input is not clearly that of one listed problem, so the output is not judged. --puzzle names one.',
    output: 'Output:',
    accepted: 'Accepted.',
    pushes: (pushes: number) => `It pushed ${count(pushes, 'state')}.`,
    noPushes:
      'No queue was seen at work. One that is kept in an array can be named in a comment: // @queue q[head]',
    inCase: (caseNumber: number, text: string) => `Case ${number(caseNumber)}: ${text}`,
  },
  serve: {
    about: 'serve the page on this machine and print its address',
    file: 'judge input for the page to open with',
    puzzle: 'the problem to read FILE as (default: detect it)',
    program: 'a source file to open in My code',
    port: 'the port; without it, 5273 or any that is free',
    ready: (address: string) => `Statewave is at ${address} (Ctrl-C stops it)`,
    notLoopback: 'Statewave answers only at 127.0.0.1 and localhost.',
    cannotListen: (port: number, reason: string) =>
      `cannot listen on port ${String(port)} (${reason}); --port chooses another`,
  },
};

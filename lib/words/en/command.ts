// What the statewave command says, in its help and as it runs.
import { allOf, count, number } from './format';

const seconds = (amount: number): string => `${number(amount)} s`;

export const command = {
  about: "Solves online judges' puzzles by breadth-first search, and shows how.",
  exitStatus:
    'Exit status: 0 done, 1 stress found a failure, 2 bad input or usage, 3 memory budget reached.',
  puzzleOption: 'the puzzle',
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
    puzzle: 'the puzzle; without it, the one that the input fits',
    memory: 'the memory that a search may take',
    json: 'print a line of JSON for each case',
    waiting: 'Paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).',
    assumed: (id: string) => `The input was read as ${id}; --puzzle chooses another.`,
    rivals: (taken: string, others: string[]) =>
      `The input fits ${allOf([taken, ...others])}. It was read as ${taken}; --puzzle chooses.`,
    outOfMemory: (caseNumber: number, megabytes: number, states: number, layers: number) =>
      `case ${number(caseNumber)} has no answer yet: the search reached its memory budget of ${number(megabytes)} MB after ${count(states, 'state')} in ${count(layers, 'layer')}; --memory raises it`,
  },
  generate: {
    about: 'print valid judge input',
    cases: 'how many cases; without it, 10, or 1 where the judge sends one or the kind is heavy',
    kind: 'most mixed cases expose a known mistake; long has a long answer, heavy many states',
    size: 'the most rows and columns; without it, 8, or for heavy cases all that the judge allows',
    seconds: 'how long to look for heavy cases; without it, a fixed effort, the same everywhere',
    out: 'write to this file instead of standard output',
    progress: (done: number, all: number, states: number | undefined) =>
      `${number(done)} of ${count(all, 'case')} made${states ? `; the next has ${count(states, 'state')} so far` : ''}`,
    badSize: (id: string, least: number, most: number) =>
      `--size must be ${least === most ? String(least) : `from ${String(least)} to ${String(most)}`} for ${id}`,
    onlyHeavy: '--seconds needs --kind heavy; the other kinds end by themselves',
    tooLarge: (megabytes: number) =>
      `that could be over the limit of ${number(megabytes)} MB; ask for fewer or smaller cases`,
    none: (kind: string, side: number) =>
      `no ${kind} case was found with at most ${count(side, 'row')}; --size allows more`,
  },
  stress: {
    about: 'hunt for an input on which your solution fails, and shrink it',
    command: 'your solution and its arguments, run without a shell; options go before it',
    runs: 'how many inputs to try; without it, 200, or 60 where each holds several cases',
    timeLimit: "the time for each run, as 2, 0.5 or 500ms; without it, the judge's",
    out: 'where to save the failing input; without it, in a temporary folder',
    notFound: (name: string) => `${name}: no such command`,
    notExecutable: (name: string) =>
      `${name}: this is not a program that can be run; compile it, or put its interpreter before it`,
    inThisFolder: (name: string) => `For the file in this folder, write ./${name}`,
    noShell: 'The command is run without a shell, so leave out the quotes around its arguments.',
    cannotRun: (name: string, reason: string) => `${name}: cannot be run (${reason})`,
    progress: {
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
    exited: (status: number) => `The program ended with status ${String(status)}.`,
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
    hints: {
      unsteady:
        'The same input does not always fail. Look for memory that is read before it is set, or read out of bounds.',
      keepsData:
        'Each of these cases passes alone, so the program keeps data between cases. Reset the visited set, the queue and the board for each.',
      onlyTogether: 'Each of these cases passes alone. Only together do they fail.',
      oneCaseOnly: 'This judge sends several cases in one file. Does the program read them all?',
      ignoresInput:
        'The program does not seem to read its standard input, which is where the cases are.',
      leftover:
        'Is a freopen or a system("pause") left in the program? It must read standard input, print to standard output and end by itself.',
      endOfInput: 'Does the loop that reads the cases stop where the input ends?',
    },
    wasteful: (states: number) =>
      `The right search takes ${count(states, 'state')}. These known mistakes make it take far more. Take them as a lead, not a proof:`,
    looseLeads:
      'These known mistakes give the same answer here, though not on every other input. Yours may be like them:',
    saved: 'The input is saved. To watch its search, and try mistakes under What if:',
  },
  serve: {
    about: 'serve the page on this machine and print its address',
    file: 'judge input for the page to open with',
    port: 'the port; without it, 5273 or any that is free',
    ready: (address: string) => `Statewave is at ${address} (Ctrl-C stops it)`,
    notLoopback: 'Statewave answers only at 127.0.0.1 and localhost.',
    cannotListen: (port: number, reason: string) =>
      `cannot listen on port ${String(port)} (${reason}); --port chooses another`,
  },
};

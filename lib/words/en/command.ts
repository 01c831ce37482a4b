// What the statewave command says, in its help and as it runs.
import { allOf, count, number } from './format';

export const command = {
  about: "Solves online judges' puzzles by breadth-first search, and shows how.",
  exitStatus: 'Exit status: 0 done, 2 bad input or usage, 3 memory budget reached.',
  puzzleOption: 'the puzzle',
  notInRange: (least: number, most: number) =>
    `It must be a whole number from ${String(least)} to ${String(most)}.`,
  cannotRead: (reason: string) => `cannot be read (${reason})`,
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
  serve: {
    about: 'serve the page on this machine and print its address',
    file: 'judge input for the page to open with',
    port: 'the port; without it, 5273 or any that is free',
    ready: (address: string) => `Statewave is at ${address} (Ctrl-C stops it)`,
    cannotListen: (port: number, reason: string) =>
      `cannot listen on port ${String(port)} (${reason}); --port chooses another`,
  },
};

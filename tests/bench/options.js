// The benchmark's command line.
import { basename } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { parseCommandString } from 'execa';
import { cases } from './cases.js';
import { solution } from './contenders.js';
import { limitCases } from './limits/report.js';

const mostSlowRounds = 3;

function positive(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

function addPeer(text, peers = []) {
  const [, puzzle, line] = /^(.*?)=\s*(\S.*)$/.exec(text) ?? [];
  const puzzles = new Set(cases.map((each) => each.puzzle));
  if (!puzzles.has(puzzle)) {
    throw new InvalidArgumentError(`Give PUZZLE=COMMAND, for one of: ${[...puzzles].join(', ')}.`);
  }
  const command = parseCommandString(line);
  const name = `\`${command.map((word) => basename(word)).join(' ')}\``;
  return [...peers, solution(name, puzzle, command)];
}

export function readOptions() {
  const program = new Command('npm run bench --')
    .description('Times the searches and the page, and prints the figures as Markdown.')
    .argument('[filter...]', 'time only the cases whose names hold one of these')
    .option(
      '--peer <PUZZLE=COMMAND>',
      'race an outside program too; repeatable; no shell, so escape a space with a backslash',
      addPeer,
    )
    .option('--rounds <N>', 'report the best of this many; slow things get fewer', positive, 7)
    .option('--timeout <SECONDS>', 'stop a run that takes longer', positive, 120)
    .option('--memory <MB>', "the memory budget of the engine's searches", positive, 1024)
    .option('--no-solvers', 'skip the races and the queries')
    .option('--no-limits', "skip the largest legal cases against their judges' limits")
    .option('--no-text', 'skip reading and checking odd text')
    .option('--no-cores', 'skip timing one core against two')
    .option('--no-page', 'skip the browser')
    .parse();
  const { peer: peers = [], ...options } = program.opts();
  const filters = program.args.length > 0 ? program.args : [''];
  const isChosen = (name) => filters.some((filter) => name.includes(filter));
  const names = new Set([...cases.map(({ name }) => name), ...Object.keys(limitCases)]);
  if (![...names].some(isChosen)) {
    program.error(`No case matches. There are: ${[...names].join(', ')}.`);
  }
  return {
    ...options,
    peers,
    cases: cases.filter(({ name }) => isChosen(name)),
    limitCases: Object.keys(limitCases).filter(isChosen),
    slowRounds: Math.min(options.rounds, mostSlowRounds),
  };
}

// The options of solve that say what a grid's marks mean, and the word on what was guessed.
import { Option } from 'commander';
import type { Casting } from '../lib/engine';
import { furtherRoles, gaits, listOfRole, mostBreaks, type GridSettings } from '../lib/engine/grid';
import { NormalisedText } from '../lib/text/normalise';
import { command } from '../lib/words/en/command';
import { Failure, printable } from './common/failure';
import { wholeNumber } from './common/options';

const words = command.grid;

const guessedRoles = ['wall', 'start', 'goal'] as const;
const roles = [...guessedRoles, ...furtherRoles];

export interface GridOptions extends Partial<Record<(typeof roles)[number], string>> {
  moves?: GridSettings['moves'];
  breaks?: number;
}

export const gridOptions = (): Option[] => [
  ...roles.map((role) => new Option(`--${role} <MARKS>`, words[role])),
  new Option('--moves <SET>', words.moves).choices(gaits),
  new Option('--breaks <N>', words.breaks).argParser(wholeNumber(0, mostBreaks)),
];

export const saysAnything = (options: GridOptions): boolean =>
  [...roles, 'moves' as const, 'breaks' as const].some((name) => options[name] !== undefined);

/** A mark a character, unless the whole is one of the grid's or commas part them. */
function marksOf(given: string, present: string[]): string[] {
  const { text } = new NormalisedText(given);
  if (present.includes(text) || /^-\d+$/.test(text)) return [text];
  return /.,/.test(text) ? text.split(/ *, */).filter(Boolean) : Array.from(text);
}

/** `casting` has the marks of the grid. */
export function settingsOf(options: GridOptions, casting: Casting | undefined): GridSettings {
  const present = casting?.marks.map(({ text }) => text) ?? [];
  const taken = new Set<string>();
  const lists = roles.map((role) => {
    const given = options[role];
    const marks = given === undefined ? undefined : marksOf(given, present);
    if ((role === 'start' || role === 'goal') && casting && marks?.length) {
      const isAbsent = !marks.some((mark) => present.includes(mark));
      if (isAbsent || /^\d+, ?\d+$/.test(given ?? '')) throw new Failure(words.absent(role));
    }
    const twice = marks?.find((mark) => taken.has(mark));
    if (twice !== undefined) throw new Failure(words.twice(printable(twice)));
    for (const mark of marks ?? []) taken.add(mark);
    return [listOfRole[role], marks] as const;
  });
  return { ...Object.fromEntries(lists), moves: options.moves, breaks: options.breaks };
}

/** Nothing, where nothing was left to guess. */
export function describeGuess(casting: Casting, options: GridOptions): string | undefined {
  const guesses = guessedRoles.flatMap((role) => {
    if (options[role] !== undefined) return [];
    const marks = casting.marks
      .filter((mark) => mark.role === role)
      .map(({ text }) => printable(text));
    const cell = role === 'wall' ? undefined : casting[role];
    return words.guess(role, cell ? words.cell(cell.row + 1, cell.col + 1) : marks.join(' '));
  });
  return guesses.length > 0 ? words.guessed(guesses) : undefined;
}

// The options of solve that say what a grid's marks mean, and the word on what was guessed.
import { Option } from 'commander';
import { range } from 'd3-array';
import type { Casting } from '../lib/engine';
import {
  furtherRoles,
  gaits,
  listOfRole,
  mostBreaks,
  mostKeys,
  type GridSettings,
} from '../lib/engine/grid';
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

const marksIn = (casting: Casting | undefined): string[] =>
  casting?.marks.map(({ text }) => text) ?? [];

/** Spells out each range of digits or letters, such as 0-9. */
const withoutRanges = (text: string): string =>
  text.replace(/\d-\d|[a-z]-[a-z]|[A-Z]-[A-Z]/g, (ends) => {
    const [first, last] = [ends.charCodeAt(0), ends.charCodeAt(2)];
    return String.fromCharCode(...range(Math.min(first, last), Math.max(first, last) + 1));
  });

/** A mark a character, unless the whole is one of the grid's or commas part them. */
function marksOf(given: string, present: string[], role: string): string[] {
  const { text } = new NormalisedText(given);
  if (present.includes(text) || /^-\d+$/.test(text)) return [text];
  // A dash that the grid has is a mark, though never a cost.
  const spell = (part: string): string[] =>
    Array.from(present.includes('-') && role !== 'cost' ? part : withoutRanges(part));
  if (!/.,/.test(text)) return spell(text);
  const isRange = (part: string): boolean => /^\w-\w$/.test(part) && !present.includes(part);
  return text
    .split(/ *, */)
    .filter(Boolean)
    .flatMap((part) => (isRange(part) ? spell(part) : part));
}

/** What the engine would pass over in silence. */
function refuseUnusable(role: string, marks: string[], present: string[]): void {
  const notDigit = role === 'cost' ? marks.find((mark) => !/^\d$/.test(mark)) : undefined;
  if (notDigit !== undefined) throw new Failure(words.notDigit(printable(notDigit)));
  if (role === 'key' && present.filter((mark) => marks.includes(mark)).length > mostKeys)
    throw new Failure(words.tooManyKeys(mostKeys));
}

/** Only the grid can tell whether `10` or `a-c` is one mark or several. */
export const dependsOnMarks = (options: GridOptions): boolean =>
  roles.some((role) => Array.from(new NormalisedText(options[role] ?? '').text).length > 1);

/** `casting` has the marks of the grid, where they matter. */
export function settingsOf(options: GridOptions, casting: Casting | undefined): GridSettings {
  if (options.breaks !== undefined && options.cracked === undefined)
    throw new Failure(words.nothingToBreak);
  const present = marksIn(casting);
  const taken = new Set<string>();
  const lists = roles.map((role) => {
    const given = options[role];
    const marks = given === undefined ? undefined : marksOf(given, present, role);
    refuseUnusable(role, marks ?? [], present);
    const twice = marks?.find((mark) => taken.has(mark));
    if (twice !== undefined) throw new Failure(words.twice(printable(twice)));
    for (const mark of marks ?? []) taken.add(mark);
    return [listOfRole[role], marks] as const;
  });
  return { ...Object.fromEntries(lists), moves: options.moves, breaks: options.breaks };
}

export function refuseAbsentEnds(options: GridOptions, casting: Casting | undefined): void {
  if (!casting) return;
  const present = marksIn(casting);
  for (const role of ['start', 'goal'] as const) {
    const given = options[role] ?? '';
    const marks = marksOf(given, present, role);
    const isAbsent = marks.length > 0 && !marks.some((mark) => present.includes(mark));
    if (isAbsent || /^\d+, ?\d+$/.test(given)) throw new Failure(words.absent(role));
  }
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

// The options of solve that say what a grid's marks mean, and the word on what was guessed.
import { Option } from 'commander';
import type { Casting } from '../lib/engine';
import { gaits, type GridSettings } from '../lib/engine/grid';
import { NormalisedText } from '../lib/text/normalise';
import { command } from '../lib/words/en/command';
import { printable } from './common/failure';

const words = command.grid;

export interface GridOptions {
  wall?: string[];
  start?: string[];
  goal?: string[];
  moves?: GridSettings['moves'];
}

/** A mark a character or, so that one can be a number such as -1, parted by commas. */
function marksOf(given: string): string[] {
  const { text } = new NormalisedText(given);
  const isList = /.,|^-\d+$/.test(text);
  return isList ? text.split(/ *, */).filter(Boolean) : Array.from(text);
}

export const gridOptions = (): Option[] => [
  ...(['wall', 'start', 'goal'] as const).map((role) =>
    new Option(`--${role} <MARKS>`, words[role]).argParser(marksOf),
  ),
  new Option('--moves <SET>', words.moves).choices(gaits),
];

/** Nothing, where none of the options was given. */
export function settingsOf({ wall, start, goal, moves }: GridOptions): GridSettings | undefined {
  return (wall ?? start ?? goal ?? moves) && { walls: wall, starts: start, goals: goal, moves };
}

/** The first option that names a start or a goal, none of whose marks the grid has. */
export function absentEnd({ marks }: Casting, options: GridOptions): string | undefined {
  return (['start', 'goal'] as const).find(
    (role) => options[role]?.length && !marks.some((mark) => mark.role === role),
  );
}

/** Nothing, where nothing was left to guess. */
export function describeGuess(casting: Casting, options: GridOptions): string | undefined {
  const guesses = (['wall', 'start', 'goal'] as const).flatMap((role) => {
    if (options[role]) return [];
    const marks = casting.marks
      .filter((mark) => mark.role === role)
      .map(({ text }) => printable(text));
    const cell = role === 'wall' ? undefined : casting[role];
    return words.guess(role, cell ? words.cell(cell.row + 1, cell.col + 1) : marks.join(' '));
  });
  return guesses.length > 0 ? words.guessed(guesses) : undefined;
}

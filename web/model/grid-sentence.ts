// What was made of a grid, in a sentence.
import type { Words } from '../../catalogue';
import type { Casting } from '../../lib/engine';
import type { GridSettings } from '../../lib/engine/grid';
import { marksIn, type End } from './grid-form';

export const nameOfMark = ({ grid }: Words, mark: string): string =>
  mark.trim() ? grid.mark(mark) : grid.space;

export function gridSentence(
  words: Words,
  casting: Casting,
  { moves = '4' }: GridSettings,
  first = 1,
): string {
  const named = (marks: string[]): string[] => marks.map((mark) => nameOfMark(words, mark));
  const endOf = (end: End): string[] => {
    const cell = casting[end];
    return cell
      ? [words.board.cell(cell.row + first, cell.col + first)]
      : named(marksIn(casting, end));
  };
  const walls = named(marksIn(casting, 'wall'));
  return words.grid.reading({ walls, starts: endOf('start'), goals: endOf('goal'), moves });
}

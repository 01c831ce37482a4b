// What was made of a grid, in a sentence.
import type { Words } from '../../catalogue';
import type { Casting } from '../../lib/engine';
import { furtherRoles, type GridSettings } from '../../lib/engine/grid';
import { marksIn, type End } from './grid-form';

export const nameOfMark = ({ grid }: Words, mark: string): string =>
  mark.trim() ? grid.mark(mark) : grid.space;

export function gridSentence(
  words: Words,
  casting: Casting,
  { moves = '4', breaks = 1 }: GridSettings,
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
  const further = furtherRoles.flatMap((role) => {
    const marks = named(marksIn(casting, role));
    return marks.length > 0 ? words.grid.further[role](marks, breaks) : [];
  });
  return [
    words.grid.reading({ walls, starts: endOf('start'), goals: endOf('goal'), moves }),
    ...further,
  ].join(' ');
}

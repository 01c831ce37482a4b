// What was made of a grid, in a sentence.
import { greatest } from 'd3-array';
import type { Words } from '../../catalogue';
import type { Casting } from '../../lib/engine';
import { furtherRoles, type GridSettings } from '../../lib/engine/grid';
import { marksIn, type End } from './grid-form';

export const nameOfMark = ({ grid }: Words, mark: string): string =>
  mark.trim() ? grid.mark(mark) : grid.space;

// More are the grid's values, not signs that were missed.
const mostStrayMarks = 6;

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
  // The board shows none of them, though one may have been meant as a start or a goal.
  const floors = casting.marks.filter(({ role }) => role === 'floor');
  const ground = greatest(floors, ({ count }) => count);
  const strays = named(floors.filter((mark) => mark !== ground).map(({ text }) => text));
  if (strays.length > 0 && strays.length <= mostStrayMarks)
    further.push(words.grid.floorToo(strays));
  return [
    words.grid.reading({ walls, starts: endOf('start'), goals: endOf('goal'), moves }),
    ...further,
  ].join(' ');
}

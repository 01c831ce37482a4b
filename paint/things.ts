// Things that several puzzles have.
import { shifted, type Pen, type Point } from './pen';
import { outline } from './theme';

export function paintWall(pen: Pen, centre: Point): void {
  pen.square(centre, 0.94, { fill: pen.theme.wall });
  if (pen.cell < 18) return;
  const mortar = 'M6 35H94M6 65H94M50 6V35M28 35V65M72 35V65M50 65V94';
  pen.faded(0.2, () => {
    pen.icon(mortar, centre, 0.94, { stroke: pen.theme.paper, width: 0.025 });
  });
}

export function paintExit(pen: Pen, centre: Point): void {
  pen.square(centre, 0.66, { fill: '#12805c', stroke: outline });
  const doorAndArrow = 'M52 20H24V80H52M44 50H82M68 35L83 50L68 65';
  pen.icon(doorAndArrow, centre, 0.56, { stroke: '#fff', width: 0.055 });
}

const horse = 'M33 78C33 64 44 60 47 49L35 55L25 47L41 29L43 19L51 26C69 28 75 50 72 78z';

export function paintWalker(pen: Pen, centre: Point, jumps = false): void {
  const size = Math.max(0.54, Math.min(0.9, 13 / pen.cell));
  pen.disc(centre, size / 2, { fill: '#6d3fd6', stroke: '#fff', width: size * 0.08 });
  if (pen.cell < 22) return;
  if (!jumps) pen.disc(shifted(centre, 0, -size * 0.14), size * 0.135, { fill: '#fff' });
  pen.icon(jumps ? horse : 'M27 76a23 21 0 0 1 46 0z', centre, size, { fill: '#fff' });
}

// Things that several puzzles have.
import { paintName } from './names';
import { shifted, type Pen, type Point } from './pen';
import { goalColour, outline } from './theme';

const moverColour = '#6d3fd6';

export function paintWall(pen: Pen, centre: Point): void {
  pen.square(centre, 0.94, { fill: pen.theme.wall });
  if (pen.cell < 18) return;
  const mortar = 'M6 35H94M6 65H94M50 6V35M28 35V65M72 35V65M50 65V94';
  pen.faded(0.2, () => {
    pen.icon(mortar, centre, 0.94, { stroke: pen.theme.paper, width: 0.025 });
  });
}

export function paintExit(pen: Pen, centre: Point): void {
  pen.square(centre, 0.66, { fill: goalColour, stroke: outline });
  const doorAndArrow = 'M52 20H24V80H52M44 50H82M68 35L83 50L68 65';
  pen.icon(doorAndArrow, centre, 0.56, { stroke: '#fff', width: 0.055 });
}

const horse = 'M33 78C33 64 44 60 47 49L35 55L25 47L41 29L43 19L51 26C69 28 75 50 72 78z';

export function paintWalker(pen: Pen, centre: Point, jumps = false): void {
  const size = Math.max(0.54, Math.min(0.9, 13 / pen.cell));
  pen.disc(centre, size / 2, { fill: moverColour, stroke: '#fff', width: size * 0.08 });
  if (pen.cell < 22) return;
  if (!jumps) pen.disc(shifted(centre, 0, -size * 0.14), size * 0.135, { fill: '#fff' });
  pen.icon(jumps ? horse : 'M27 76a23 21 0 0 1 46 0z', centre, size, { fill: '#fff' });
}

// One for each letter. The letter is printed too, so nothing rests on colour alone.
const colours = '#ffd43b #ff8fb1 #b2f05e #d0b3ff #ffffff #ff9b73 #7ff0e0 #e3c9a0 #f28cff #c3cbd9';
const blade = 'M50 44H92V70H82V56H76V66H67V56H50z';
const arch = 'M16 92V44a34 34 0 0 1 68 0V92z';

export const colourOfLetter = (letter: string): string | undefined =>
  colours.split(' ')[letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)];

export function paintKey(pen: Pen, centre: Point, letter: string): void {
  const fill = colourOfLetter(letter);
  const bow = shifted(centre, -0.15, 0);
  pen.icon(blade, centre, 0.9, { fill, stroke: outline, width: 0.06 });
  pen.disc(bow, 0.24, { fill, stroke: outline });
  pen.text(letter, shifted(bow, 0, -0.03), 0.36, outline);
}

export function paintDoor(pen: Pen, centre: Point, letter: string): void {
  pen.icon(arch, centre, 0.92, { fill: colourOfLetter(letter), stroke: outline, width: 0.08 });
  pen.text(letter, shifted(centre, 0, 0.04), 0.44, outline);
}

/** Of a state that is a corner of the tiles. */
export const cornerRadius = 0.3;

/** A start or a goal is hollow, and leaves what its cell says clear. */
export function paintRing(pen: Pen, centre: Point, stroke: string, isRound = false): void {
  const style = { stroke, width: Math.max(0.07, Math.min(0.13, 2.2 / pen.cell)) };
  if (isRound) pen.disc(centre, cornerRadius + style.width / 2, style);
  else pen.square(centre, 0.94 - style.width, style);
}

/** The current state, where it has no shape of its own, is solid. */
export function paintToken(pen: Pen, centre: Point, radius: number, name = ''): void {
  pen.disc(centre, radius, { fill: moverColour, stroke: '#fff', width: radius * 0.12 });
  paintName(pen, name, centre, 1.8 * radius, 1.15 * radius, '#fff');
}

import { centreOf, shifted, type Pen, type Point } from '../../paint/pen';
import { outline } from '../../paint/theme';
import { paintExit, paintWalker, paintWall } from '../../paint/things';
import { placeOf, type MakeView } from '../../paint/view';

const walker = '@';
/** After a letter: the key is held, or the door is open. */
const held = '+';
// One for each letter. The letter is printed too, so nothing rests on colour alone.
const colours = '#ffd43b #ff8fb1 #b2f05e #d0b3ff #ffffff #ff9b73 #7ff0e0 #e3c9a0 #f28cff #c3cbd9';
const blade = 'M50 44H92V70H82V56H76V66H67V56H50z';
const arch = 'M16 92V44a34 34 0 0 1 68 0V92z';

const colourOf = (letter: string): string | undefined =>
  colours.split(' ')[letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)];

function paintKey(pen: Pen, centre: Point, letter: string): void {
  const fill = colourOf(letter);
  const bow = shifted(centre, -0.15, 0);
  pen.icon(blade, centre, 0.9, { fill, stroke: outline, width: 0.06 });
  pen.disc(bow, 0.24, { fill, stroke: outline });
  pen.text(letter, shifted(bow, 0, -0.03), 0.36, outline);
}

function paintDoor(pen: Pen, centre: Point, letter: string): void {
  pen.icon(arch, centre, 0.92, { fill: colourOf(letter), stroke: outline, width: 0.08 });
  pen.text(letter, shifted(centre, 0, 0.04), 0.44, outline);
}

export const view: MakeView = () => ({
  opensOn: ['floors'],
  solid: '*',
  landmark: '^',

  paintScenery(pen, mark, centre) {
    if (mark === '*') paintWall(pen, centre);
    if (mark === '^') paintExit(pen, centre);
  },

  paintPieces(pen, pose) {
    for (const piece of pose.from) {
      const letter = piece.mark.charAt(0);
      if (letter === walker) continue;
      const paint = letter === letter.toLowerCase() ? paintKey : paintDoor;
      pen.faded(piece.mark.endsWith(held) ? 0.18 : 1, () => paint(pen, centreOf(piece), letter));
    }
    const place = placeOf(pose, walker);
    if (place) paintWalker(pen, place);
  },
});

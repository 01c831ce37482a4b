// What mazes have on them, by the names of their marks.
import { shifted, type Pen, type Point } from '../../paint/pen';
import { outline } from '../../paint/theme';
import { paintDoor, paintExit, paintKey, paintWall } from '../../paint/things';

type Painter = (pen: Pen, centre: Point, symbol: string) => void;

const flame =
  'M50 8C54 30 78 38 78 62A28 28 0 0 1 22 62C22 50 28 44 34 36C36 46 40 48 42 48C40 32 42 20 50 8z';
const horned = 'M22 84V44L18 14L38 28H62L82 14L78 44V84L66 74L57 84L50 74L43 84L34 74z';
const burst = 'M50 14L58 38L84 32L66 51L82 72L57 65L48 88L41 64L16 68L34 50L20 28L42 36z';
const crack = 'M44 6L54 30L40 48L58 66L48 94M40 48L14 56M54 30L84 24M58 66L86 76';

function paintOrange(pen: Pen, centre: Point, fill: string): void {
  pen.disc(shifted(centre, 0, 0.03), 0.26, { fill, stroke: outline });
  pen.icon('M50 40C50 24 60 18 72 20C70 34 62 40 50 40z', shifted(centre, 0, -0.12), 0.6, {
    fill: '#4cae4f',
  });
}

export const painters: Record<string, Painter> = {
  wall: paintWall,
  goal: paintExit,
  exit: paintExit,
  end: paintExit,
  key: paintKey,
  door: paintDoor,
  fire: (pen, centre) =>
    pen.icon(flame, centre, 0.74, { fill: '#ffd43b', stroke: outline, width: 0.06 }),
  meteor: (pen, centre) =>
    pen.icon(burst, centre, 0.6, { fill: '#ffd43b', stroke: outline, width: 0.04 }),
  cost: (pen, centre, digit) =>
    pen.faded(0.8, () => {
      pen.disc(centre, 0.24, { fill: pen.theme.paper });
      pen.text(digit, centre, 0.34, pen.theme.ink);
    }),
  fresh: (pen, centre) => paintOrange(pen, centre, '#ffc14d'),
  rotten: (pen, centre) => paintOrange(pen, centre, '#6b4a2b'),
  'no-orange': (pen, centre) => pen.disc(centre, 0.04, { fill: pen.theme.faintInk }),

  monster(pen, centre) {
    pen.icon(horned, centre, 0.72, { fill: '#3b0d1a', stroke: '#fff', width: 0.04 });
    for (const side of [-1, 1])
      pen.disc(shifted(centre, side * 0.09, -0.02), 0.05, { fill: '#fff' });
  },

  // Smaller than a wall, so that the wave shows round it once it is broken.
  cracked(pen, centre) {
    pen.square(centre, 0.7, { fill: pen.theme.wall });
    pen.icon(crack, centre, 0.7, { stroke: pen.theme.paper, width: 0.04 });
  },
};

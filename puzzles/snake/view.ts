import { centreOf, shifted, type Pen, type Point } from '../../paint/pen';
import { outline } from '../../paint/theme';
import { paintExit, paintWall } from '../../paint/things';
import { placeOf, symbolsOf, type MakeView, type Pose } from '../../paint/view';

const skin = '#7c4ddb';
const girth = 0.52;

function paintApple(pen: Pen, centre: Point): void {
  const fruit = 'M50 30C30 16 10 32 14 58C18 82 36 94 50 86C64 94 82 82 86 58C90 32 70 16 50 30z';
  pen.icon('M50 32C48 16 56 6 72 6C72 20 64 28 50 32z', centre, 0.76, {
    fill: '#4cae4f',
    stroke: outline,
    width: 0.05,
  });
  pen.icon(fruit, centre, 0.76, { fill: '#e0314b', stroke: outline, width: 0.06 });
  pen.icon('M27 52C27 44 31 39 37 38', centre, 0.76, { stroke: '#ffffffb0', width: 0.04 });
}

function paintStone(pen: Pen, centre: Point): void {
  const [stone, facets] = ['M8 62L16 26L44 8L78 16L93 48L84 84L52 93L20 86z', 'M24 36L46 22L68 28'];
  const { wall, paper } = pen.theme;
  pen.icon(stone, centre, 0.84, { fill: wall, stroke: wall, width: 0.1 });
  pen.faded(0.3, () => pen.icon(facets, centre, 0.84, { stroke: paper, width: 0.05 }));
}

function paintHead(pen: Pen, head: Point, neck: Point): void {
  const angle = Math.atan2(head[1] - neck[1], head[0] - neck[0]);
  const toward = (turn: number, reach: number): Point =>
    shifted(head, Math.cos(angle + turn) * reach, Math.sin(angle + turn) * reach);
  pen.disc(head, 0.34, { fill: skin, stroke: outline, width: 0.04 });
  for (const side of [-1, 1]) {
    pen.disc(toward(side * 0.95, 0.18), 0.1, { fill: '#fff' });
    pen.disc(toward(side * 0.8, 0.205), 0.05, { fill: outline });
  }
}

/** The line of the body through the cells that it is in, so that it keeps its corners as it slides. */
function spineOf(pose: Pose): Point[][] {
  const segments = [...pose.from].sort((a, b) => a.mark.localeCompare(b.mark));
  const runs: Point[][] = [];
  segments.forEach((segment, index) => {
    const ahead = segments[index - 1];
    const apart = !ahead || Math.hypot(ahead.row - segment.row, ahead.col - segment.col) > 1;
    const place = placeOf(pose, segment.mark) ?? centreOf(segment);
    if (apart) runs.push([]);
    runs.at(-1)?.push(place);
    if (index < segments.length - 1) runs.at(-1)?.push(centreOf(segment));
  });
  return runs;
}

function paintSnake(pen: Pen, pose: Pose): void {
  // A snake that is still being drawn may be in several runs.
  for (const run of spineOf(pose)) {
    const points = [...run, ...run.slice(-1).map((end) => shifted(end, 0.001, 0))];
    pen.line(points, { stroke: outline, width: girth + 0.08 });
    pen.line(points, { stroke: skin, width: girth });
  }
  for (const { mark } of pose.from) {
    const place = placeOf(pose, mark);
    if (place && mark !== '1') pen.text(mark, place, 0.28, '#fff');
  }
  const head = placeOf(pose, '1');
  const neck = placeOf(pose, '2');
  if (head) paintHead(pen, head, neck ?? shifted(head, -1, 0));
}

const painters = { wall: paintWall, stone: paintStone, apple: paintApple, exit: paintExit };

export const view: MakeView = (kind) => {
  const bySymbol = new Map(
    Object.entries(painters).map(([name, paint]) => [symbolsOf(kind, name), paint]),
  );
  return {
    opensOn: ['board', 'map'],
    landmark: symbolsOf(kind, 'apple', 'exit'),
    solid: symbolsOf(kind, 'wall', 'stone'),
    paintScenery: (pen, mark, centre) => bySymbol.get(mark)?.(pen, centre),
    paintPieces: paintSnake,
  };
};

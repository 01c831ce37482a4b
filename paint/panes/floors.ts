// Paints the floors: a small board with a wave of its own for each thing that a state holds besides its cell.
import { paintBoard } from '../board';
import type { Room } from '../map/dial';
import { between, fontFamily, distance, Pen, type Canvas2D, type Point } from '../pen';
import type { Picture } from '../picture';
import { eased, posing } from '../view';
import type { Theme } from '../theme';
import {
  plotsOf,
  pointOn,
  reachedIn,
  viewportOf,
  type FloorsPicture,
  type Plot,
  type ShownFloor,
} from './floor-plan';

const mostRouteSteps = 20_000;

const centreOf = ({ left, top, width, height }: Plot): Point => [
  left + width / 2,
  top + height / 2,
];

function paintFloor(pen: Pen, board: Picture, floor: ShownFloor, plot: Plot): void {
  const { context } = pen;
  context.save();
  context.translate(plot.left, plot.top);
  context.beginPath();
  context.rect(0, 0, plot.width, plot.height);
  context.fillStyle = pen.theme.paper;
  context.fill();
  context.clip();
  paintBoard(context, board, pen.theme, viewportOf(board.scene, floor, plot));
  context.restore();
}

/** Its wave, and the pieces as they stood when it was first reached. */
function boardOf(
  { view, scene, heat, deadlines, starts }: Picture,
  { first, history, from }: ShownFloor,
  showsDistances = false,
): Picture {
  return {
    view,
    scene,
    deadlines,
    starts: from ? undefined : starts,
    pose: posing(first),
    highlights: [],
    heat: heat && {
      ...heat,
      history,
      colourBy: 'layer',
      label: showsDistances ? 'distance' : 'nothing',
    },
  };
}

function paintName({ context, theme }: Pen, floor: ShownFloor, plot: Plot): void {
  const { textSize, textWidth, top } = plot;
  const write = (text: string, weight: number, size: number, colour: string, y: number): void => {
    context.font = `${String(weight)} ${String(size)}px ${fontFamily}`;
    context.fillStyle = colour;
    const share = (1.15 * textWidth) / context.measureText(text).width;
    const fitted = share < 1 ? `${text.slice(0, Math.floor(text.length * share) - 1)}…` : text;
    context.fillText(fitted, centreOf(plot)[0], y, textWidth);
  };
  write(floor.name, 650, textSize, theme.ink, top - textSize * 1.6);
  write(floor.arrival, 400, textSize * 0.85, theme.softInk, top - textSize * 0.55);
}

function paintClimb(pen: Pen, from: Point, to: Point, colour: string): void {
  const length = distance(to, from) || 1;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const tip = between(to, from, Math.min(0.5, 6 / length));
  const barb = (side: number): Point => [
    tip[0] - 8 * dx - 4.5 * side * dy,
    tip[1] - 8 * dy + 4.5 * side * dx,
  ];
  pen.line([from, tip], { stroke: pen.theme.paper, width: 4 });
  pen.line([from, tip], { stroke: colour, width: 1.8, dash: [5, 4] });
  pen.line([barb(-1), tip, barb(1)], { stroke: colour, width: 2 });
  pen.disc(from, 3, { fill: colour });
}

/** A line within a floor, and a dashed one between floors unless it changes floor all the time. */
function paintRoute(
  pen: Pen,
  route: Picture['route'],
  floors: Int32Array,
  cell: number,
  pointOf: (floor: number, cell: number) => Point | undefined,
): void {
  if (!route) return;
  const { ink, paper } = pen.theme;
  const runs: Point[][] = [];
  floors.subarray(0, Math.ceil(route.drawn * floors.length)).forEach((floor, step) => {
    const point = pointOf(floor, route.cells[step] ?? 0);
    if (floor !== floors[step - 1] && point) runs.push([]);
    if (point) runs.at(-1)?.push(point);
  });
  runs.forEach((run, index) => {
    const [first, left] = [run[0], runs[index - 1]?.at(-1)];
    if (first && left && runs.length <= 8)
      pen.faded(0.75, () => paintClimb(pen, left, first, pen.theme.frontierOutline));
    pen.line(run, { stroke: paper, width: 4.5 });
    pen.line(run, { stroke: ink, width: 2.4 });
    // A ring leaves the cell's distance in sight, which is its place in the route.
    if (first && run.length === 1)
      pen.disc(first, Math.max(3, 0.42 * cell), { stroke: ink, width: 2.4 });
  });
}

/** Each floor slides from its own place into the one that it is taken for. */
function paintCollapse(
  pen: Pen,
  board: Picture,
  { floors, into, progress }: NonNullable<FloorsPicture['collapse']>,
  targets: Plot[],
  room: Room,
): void {
  const plots = plotsOf(board.scene, floors.length, room);
  for (const [index, floor] of [...floors.entries()].reverse()) {
    const [from, to] = [plots[index], targets[into[index] ?? 0]];
    if (!from || !to) continue;
    const mix = (side: keyof Plot): number =>
      from[side] + (to[side] - from[side]) * eased(progress);
    const plot = {
      ...from,
      left: mix('left'),
      top: mix('top'),
      width: mix('width'),
      height: mix('height'),
      cell: mix('cell'),
    };
    paintFloor(pen, { ...boardOf(board, floor), heat: undefined }, floor, plot);
    pen.box(centreOf(plot), plot.width, plot.height, 3, { stroke: pen.theme.softInk, width: 1 });
  }
}

export function paintFloors(
  context: Canvas2D,
  picture: FloorsPicture,
  board: Picture,
  theme: Theme,
  room: Room,
): void {
  const { floors, collapse, marked, pointed } = picture;
  const { scene, heat } = board;
  const pen = new Pen(context, theme, { ...room, x: 0, y: 0, cell: 1 });
  const plots = plotsOf(scene, floors.length, room);
  if (collapse && collapse.progress < 1) {
    paintCollapse(pen, board, collapse, plots, room);
    return;
  }
  const layer = heat?.layer ?? 0;
  const isAnswer = !board.route?.isAside && board.route?.cells.length === picture.route.length;
  const route = isAnswer && picture.route.length <= mostRouteSteps ? board.route : undefined;
  const pointOf = (index: number, cell: number): Point | undefined => {
    const [floor, plot] = [floors[index], plots[index]];
    return (
      floor &&
      plot &&
      pointOn(scene, floor, plot, { row: Math.floor(cell / scene.cols), col: cell % scene.cols })
    );
  };
  floors.forEach((floor, index) => {
    const plot = plots[index];
    if (!plot) return;
    const frame = (stroke: string, width: number, dash?: number[]): void =>
      pen.box(centreOf(plot), plot.width + 3, plot.height + 3, 4, { stroke, width, dash });
    if (reachedIn(scene, floor) > layer && index !== marked) {
      if (picture.showsLater) frame(theme.faintInk, 1, [3, 4]);
      return;
    }
    const own = boardOf(board, floor, picture.showsDistances);
    const highlights = board.highlights.filter((each) => {
      if (each.kind === 'hovered') return index === pointed;
      // On small cells a move's badge would hide the piece that makes it.
      return each.kind === 'selected' || (index === marked && !('way' in each && plot.cell < 26));
    });
    const shown = index === marked ? { ...own, pose: board.pose, showsState: true } : own;
    pen.faded(
      reachedIn(scene, floor) === layer && heat?.previousLayer === layer - 1 ? heat.fade : 1,
      () => {
        const crossed = route?.cells.filter(
          (_, step) =>
            picture.route[step] === index &&
            [picture.route[step - 1], picture.route[step + 1]].includes(index),
        );
        paintFloor(pen, { ...shown, highlights, crossed }, floor, plot);
        paintName(pen, floor, plot);
      },
    );
    if (index === marked) frame(theme.picked, 2.5);
  });
  paintRoute(pen, route, picture.route, plots[0]?.cell ?? 0, pointOf);
  floors.forEach((floor, index) => {
    const { first, from } = floor;
    if (!from || reachedIn(scene, floor) !== layer || board.route || board.showsState) return;
    const [start, end] = [
      pointOf(from.floor, from.cell),
      pointOf(index, first.cell.row * scene.cols + first.cell.col),
    ];
    if (start && end) paintClimb(pen, start, end, theme.frontierOutline);
  });
}

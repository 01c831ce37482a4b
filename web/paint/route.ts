import { between, centreOf, type Pen, type Point } from './pen';
import type { Trail } from './picture';

/** A line through the route's cells, cased so that it shows on any colour. */
export function paintRoute(pen: Pen, cols: number, { cells, drawn }: Trail): void {
  const pointAt = (move: number): Point => {
    const cell = cells[Math.min(move, cells.length - 1)] ?? 0;
    return centreOf({ row: Math.floor(cell / cols), col: cell % cols });
  };
  // It stops just short, so as not to cover the goal.
  const end = drawn * Math.max(0, cells.length - 1.4);
  const whole = Math.floor(end);
  const points = Array.from({ length: whole + 1 }, (_, move) => pointAt(move));
  const tip = between(pointAt(whole), pointAt(whole + 1), end - whole);
  points.push(tip);

  const width = Math.max(0.06, 1.5 / pen.cell);
  pen.line(points, { stroke: pen.theme.paper, width: width * 2 });
  pen.line(points, { stroke: pen.theme.ink, width });
  pen.disc(tip, width * 1.5, { fill: pen.theme.ink, stroke: pen.theme.paper, width: width / 2 });
}

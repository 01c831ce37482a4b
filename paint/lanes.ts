// A route that comes back to its own cells. It keeps to the right, like traffic, so that the way out
// and the way back lie side by side, and has arrowheads and the numbers of some steps.
import { between, distance, shifted, type Pen, type Point } from './pen';

const mostMoves = 2000;
const numberEvery = 5;

export const crossesItself = (cells: Uint32Array): boolean =>
  cells.length <= mostMoves && new Set(cells).size < cells.length;

interface Leg {
  from: Point;
  to: Point;
  /** Of length 1. */
  heading: Point;
}

function legsOf(centres: Point[]): Leg[] {
  const uses = new Map<string, number>();
  return centres.slice(1).map((to, move) => {
    const from = centres[move] ?? to;
    const length = distance(to, from) || 1;
    const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const used = uses.get(String([from, to])) ?? 0;
    uses.set(String([from, to]), used + 1);
    const lane = 0.13 + 0.13 * Math.min(used, 2);
    const inLane = (point: Point, along: number): Point =>
      shifted(point, along * dx - lane * dy, along * dy + lane * dx);
    return { from: inLane(from, 0.24), to: inLane(to, -0.24), heading: [dx, dy] };
  });
}

/** `drawn` is how much of it, from 0 to 1. */
export function paintLanes(pen: Pen, centres: Point[], drawn: number): void {
  const { paper, ink } = pen.theme;
  const legs = legsOf(centres).slice(0, Math.ceil(drawn * (centres.length - 1)));
  const width = Math.max(Math.min(0.045, 4 / pen.cell), 1.3 / pen.cell);
  const barb = width * 2.2;
  // Each leg is cased over those before it, so that the later of two shows on top.
  legs.forEach(({ from, to, heading: [dx, dy] }, move) => {
    const line = [legs[move - 1]?.to ?? from, from, to];
    const tip = between(from, to, 0.7);
    const head = [-1, 0, 1].map((side) =>
      side ? shifted(tip, -barb * (dx + 0.8 * side * dy), -barb * (dy - 0.8 * side * dx)) : tip,
    );
    pen.line(line, { stroke: paper, width: width * 2 });
    const before = legs[move - 1];
    pen.line(before ? [between(before.from, before.to, 0.75), ...line] : line, {
      stroke: ink,
      width,
    });
    pen.line(head, { stroke: ink, width });
  });
  const size = Math.max(0.17, 9 / pen.cell);
  for (let steps = numberEvery; pen.cell >= 26 && steps <= legs.length; steps += numberEvery) {
    const { to } = legs[steps - 1] ?? {};
    if (!to) continue;
    pen.disc(to, size * (steps > 99 ? 1.15 : 0.9), { fill: ink, stroke: paper, width: width / 2 });
    pen.text(String(steps), to, size, paper);
  }
}

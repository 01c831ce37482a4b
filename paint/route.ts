// The line of a route, which may have half a million moves.
import type { Scene } from '../lib/engine';
import { placeOn } from '../lib/levels';
import { crossesItself, paintLanes } from './lanes';
import { between, centreOf, type Pen, type Point } from './pen';
import type { Trail } from './picture';
import { Raster, solidPixel } from './raster';
import { visibleRange, type Size } from './viewport';

const mostMovesAsLine = 20_000;

const cellOf = ({ cols }: Size, index = 0) => ({
  row: Math.floor(index / cols),
  col: index % cols,
});

/** Whether the move from that cell of the route leads to another level. */
function climbs(scene: Scene, cells: Uint32Array, move: number): boolean {
  if (scene.levels.count === 1 || move < 0 || move + 1 >= cells.length) return false;
  const levelAt = (at: number) => placeOn(scene.levels, cellOf(scene, cells[at]))?.level;
  return levelAt(move) !== levelAt(move + 1);
}

/** The stretches of the route that are in view and on one level, by their corners. */
function stretchesOf(pen: Pen, size: Scene, cells: Uint32Array): Point[][] {
  const { top, left, bottom, right } = visibleRange(size, pen.viewport);
  const stretches: Point[][] = [];
  let stretch: Point[] | undefined;
  let before = -1;
  cells.forEach((cell, move) => {
    const row = Math.floor(cell / size.cols);
    const col = cell - row * size.cols;
    // A move covers two cells at most.
    if (row < top - 2 || row > bottom + 1 || col < left - 2 || col > right + 1) {
      stretch = undefined;
      return;
    }
    if (!stretch || climbs(size, cells, move - 1)) stretches.push((stretch = []));
    const goesStraight = stretch.length > 1 && cell - before === before - (cells[move - 2] ?? 0);
    stretch[stretch.length - (goesStraight ? 1 : 0)] = centreOf({ row, col });
    before = cell;
  });
  return stretches;
}

const rasters = new WeakMap<Uint32Array, { state: string; raster: Raster }>();

/** From afar a very long route is a tint on its cells, since a line would hide the board. */
function paintAsTint(pen: Pen, size: Size, cells: Uint32Array, moves: number): void {
  const kept = rasters.get(cells) ?? { state: '', raster: new Raster(size) };
  const state = [pen.theme.name, moves].join();
  const ink = solidPixel(pen.theme.ink);
  if (kept.state !== state) {
    kept.raster.change((pixels) => {
      pixels.fill(0);
      for (const cell of cells.subarray(0, moves + 1)) pixels[cell] = ink;
    });
  }
  rasters.set(cells, { ...kept, state });
  pen.faded(0.5, () => kept.raster.paint(pen));
}

/** Cased, so that it shows on any colour. It is bold among other lines. */
export function paintRoute(
  pen: Pen,
  size: Scene,
  { cells, drawn }: Trail,
  far: boolean,
  isBold = false,
): void {
  if (!far && size.levels.count === 1 && crossesItself(cells)) {
    paintLanes(
      pen,
      Array.from(cells, (cell) => centreOf(cellOf(size, cell))),
      drawn,
    );
    return;
  }
  const pointAt = (move: number): Point =>
    centreOf(cellOf(size, cells[Math.min(move, cells.length - 1)]));
  // It stops just short, so as not to cover the goal.
  const end =
    drawn * Math.max(0, cells.length - (climbs(size, cells, cells.length - 2) ? 1.05 : 1.4));
  const whole = Math.floor(end);
  if (far && cells.length > mostMovesAsLine) {
    paintAsTint(pen, size, cells, whole);
    return;
  }
  const tip = between(pointAt(whole), pointAt(whole + 1), end - whole);
  const lines = stretchesOf(pen, size, cells.subarray(0, whole + 1));
  if (!climbs(size, cells, whole)) lines.push([pointAt(whole), tip]);
  const { paper, ink } = pen.theme;
  const width = (isBold ? 2.4 : 1) * Math.max(Math.min(0.06, 6 / pen.cell), 1.5 / pen.cell);
  for (let move = 0; size.levels.count > 1 && move <= whole; move++) {
    if (!climbs(size, cells, move)) continue;
    const ends = [pointAt(move), move < whole ? pointAt(move + 1) : tip];
    pen.faded(0.55, () =>
      pen.line(ends, { stroke: ink, width: width / 2, dash: [width, 2 * width] }),
    );
    for (const each of ends)
      pen.disc(each, width * 1.3, { fill: paper, stroke: ink, width: width / 2 });
  }
  for (const line of lines) pen.line(line, { stroke: paper, width: width * 2 });
  for (const line of lines) pen.line(line, { stroke: ink, width });
  // Jumps in one line would look like a single one.
  for (let move = 1; !far && move <= whole && move < mostMovesAsLine; move++) {
    const [[x, y], [toX, toY]] = [pointAt(move - 1), pointAt(move)];
    if (Math.abs((toX - x) * (toY - y)) === 2) pen.disc([toX, toY], width * 1.3, { fill: ink });
  }
  pen.disc(tip, width * 1.5, { fill: ink, stroke: paper, width: width / 2 });
}

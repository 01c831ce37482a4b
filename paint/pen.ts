// Draws on a board in its own units: a cell is 1 wide, x runs along a row and y down a column.
import type { Theme } from './theme';
import { cellSides, type Viewport } from './viewport';

export type Canvas2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Point = readonly [x: number, y: number];

export interface Style {
  fill?: string | CanvasGradient;
  stroke?: string;
  /** The stroke's width. */
  width?: number;
  dash?: number[];
}

export const fontFamily = 'Inter, system-ui, sans-serif';

export const centreOf = ({ row, col }: { row: number; col: number }): Point => [
  col + 0.5,
  row + 0.5,
];
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const shifted = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];
export const between = (from: Point, to: Point, progress: number): Point =>
  shifted(from, (to[0] - from[0]) * progress, (to[1] - from[1]) * progress);

export class Pen {
  /** A cell's side in CSS pixels, for deciding how much detail to draw. */
  readonly cell: number;
  /** From one cell to the next. A stretched board moves things apart, and keeps their shapes. */
  readonly pitch: Point;

  constructor(
    readonly context: Canvas2D,
    readonly theme: Theme,
    readonly viewport: Viewport,
  ) {
    this.cell = viewport.cell;
    this.pitch = cellSides(viewport);
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'alphabetic';
  }

  box(centre: Point, width: number, height: number, radius: number, style: Style): void {
    const { context, cell } = this;
    const [left, top] = this.pixels(centre, -width / 2, -height / 2);
    context.beginPath();
    context.roundRect(left, top, width * cell, height * cell, radius * cell);
    this.finish(style);
  }

  square(centre: Point, side: number, style: Style): void {
    this.box(centre, side, side, side * 0.13, style);
  }

  disc(centre: Point, radius: number, style: Style): void {
    this.box(centre, 2 * radius, 2 * radius, radius, style);
  }

  line(points: Iterable<Point>, style: Style): void {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.pixels(point));
    this.finish(style);
  }

  /** An SVG path drawn in a box from 0 to 100, scaled to `size` cells. */
  icon(path: string, centre: Point, size: number, style: Style): void {
    const { context } = this;
    const shape = new Path2D();
    const corner = this.pixels(centre, -size / 2, -size / 2);
    const scale = (size * this.cell) / 100;
    shape.addPath(new Path2D(path), new DOMMatrix([scale, 0, 0, scale, ...corner]));
    this.apply(style);
    if (style.stroke) context.stroke(shape);
    if (style.fill) context.fill(shape);
  }

  /** Centred on the height of its capitals. Text too small to read is left out. */
  text(text: string, centre: Point, size: number, colour: string): void {
    if (size * this.cell < 6) return;
    this.context.font = this.font(size);
    this.context.fillStyle = colour;
    this.context.fillText(text, ...this.pixels(centre, 0, size * 0.36));
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * opacity;
    draw();
    this.context.globalAlpha = before;
  }

  /** A pen that draws larger, about a point that stays where it is. */
  magnified(centre: Point, cell: number): Pen {
    const [left, top] = this.pixels(centre);
    const corner = { x: left - centre[0] * cell, y: top - centre[1] * cell };
    const { width, height } = this.viewport;
    return new Pen(this.context, this.theme, { width, height, ...corner, cell });
  }

  private font(size: number): string {
    return `650 ${String(size * this.cell)}px ${fontFamily}`;
  }

  /** Of a point, or of a place in a shape that is centred on it. */
  private pixels([x, y]: Point, dx = 0, dy = 0): Point {
    const { viewport, pitch, cell } = this;
    return [viewport.x + x * pitch[0] + dx * cell, viewport.y + y * pitch[1] + dy * cell];
  }

  private apply({ fill, stroke, width = 0.03, dash = [] }: Style): void {
    if (fill) this.context.fillStyle = fill;
    if (!stroke) return;
    this.context.strokeStyle = stroke;
    this.context.lineWidth = width * this.cell;
    this.context.setLineDash(dash.map((length) => length * this.cell));
  }

  private finish(style: Style): void {
    this.apply(style);
    if (style.fill) this.context.fill();
    if (style.stroke) this.context.stroke();
  }
}

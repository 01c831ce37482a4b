// The numbers of the rows and the columns. They stay at the canvas's edge as a large board is panned.
import { placeOn } from '../lib/levels';
import { fontFamily, type Pen } from './pen';
import type { Picture } from './picture';
import { visibleRange } from './viewport';

const strides = [1, 2, 5, 10, 20, 50, 100, 200, 500];

export function paintRulers(pen: Pen, { scene, numbering }: Picture): void {
  if (!numbering) return;
  const { context, theme, viewport, pitch } = pen;
  const { top, left, bottom, right } = visibleRange(scene, viewport);
  const size = pen.cell > 90 ? 14 : 11;
  const widthOf = (count: number): number =>
    String(count - 1 + numbering.first).length * size * 0.62;
  const [x, y] = [Math.max(viewport.x, widthOf(scene.rows) + 5), Math.max(viewport.y, size + 4)];
  context.fillStyle = theme.paper;
  if (x > viewport.x) context.fillRect(0, 0, x, viewport.height);
  if (y > viewport.y) context.fillRect(0, 0, viewport.width, y);
  context.font = `500 ${String(size)}px ${fontFamily}`;
  context.fillStyle = theme.softInk;

  const labelOf = (place: number | undefined, room: number, side: number): string => {
    const stride = strides.find((each) => each * side >= room) ?? 1000;
    return place !== undefined && (place + numbering.first) % stride === 0
      ? String(place + numbering.first)
      : '';
  };
  const placeAt = (row: number, col: number) =>
    scene.scenery[row * scene.cols + col] === ' ' ? undefined : placeOn(scene.levels, { row, col });
  const firstRow = scene.levels.count > 1 ? 1 : 0;
  for (let col = left; col < right; col++) {
    const label = labelOf(placeAt(firstRow, col)?.col, widthOf(scene.cols) + 7, pitch[0]);
    const at = viewport.x + (col + 0.5) * pitch[0];
    if (label && at >= x) context.fillText(label, at, y - 4);
  }
  context.textAlign = 'right';
  for (let row = top; row < bottom; row++) {
    const label = labelOf(placeAt(row, 0)?.row, size + 4, pitch[1]);
    const at = viewport.y + (row + 0.5) * pitch[1];
    if (label && at >= y) context.fillText(label, x - 3, at + size * 0.36);
  }
  context.textAlign = 'center';
}

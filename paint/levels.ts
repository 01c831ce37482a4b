// The name over each level of a board that has several.
import { cornerOf } from '../lib/levels';
import type { Pen } from './pen';
import type { Picture } from './picture';

// In pixels.
const [leastText, mostText, leastCell] = [10, 15, 8];

export function paintLevelNames(pen: Pen, { scene: { levels }, numbering }: Picture): void {
  if (!numbering || levels.count === 1 || pen.cell < leastCell) return;
  const size = Math.max(leastText, Math.min(mostText, pen.cell * 0.5)) / pen.cell;
  for (let level = 0; level < levels.count; level++) {
    const { row, col } = cornerOf(levels, level);
    const centre = [col + levels.each.cols / 2, row - Math.min(0.5, size)] as const;
    const name = numbering.nameOfLevel(level + numbering.first);
    const fits = name.length * size * 0.6 < levels.each.cols + 1;
    pen.text(fits ? name : String(level + numbering.first), centre, size, pen.theme.softInk);
  }
}

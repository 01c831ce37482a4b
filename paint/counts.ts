// The numbers printed in cells: a cell's distance or, where it may hold several states, how many it
// does and what this layer added to them.
import { centreOf, shifted, type Pen, type Point } from './pen';
import type { Heat } from './picture';
import { forEachVisibleCell, type Size, type Viewport } from './viewport';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });
// In ems. Measuring every number would take a fifth of the painting's script time.
const digitWidth = 0.64;
const leastCell = 30;
const leastCellForBoth = 52;

export function paintCounts(pen: Pen, size: Size, viewport: Viewport, heat: Heat): void {
  if (pen.cell < leastCell) return;
  const { history, layer } = heat;
  // A search with a mistake may put several states on such a cell after all.
  const showsDistance = heat.isStateACell && history.most.onCell <= 1;
  const totals = history.totalsAt(layer);
  const { cells, counts } = history.entries(layer);
  const added = new Map(Array.from(cells, (cell, entry) => [cell, counts[entry] ?? 0]));
  const textSize = Math.max(9.5, Math.min(pen.cell * 0.16, 5 + pen.cell * 0.11)) / pen.cell;

  const tag = (text: string, centre: Point, side: -1 | 1, fill: string, ink: string): void => {
    const height = textSize * 1.3;
    const width = Math.max(height, (text.length * digitWidth + 0.6) * textSize);
    const at = shifted(centre, 0.43 - width / 2, side * (0.43 - height / 2));
    pen.faded(0.88, () => {
      pen.box(at, width, height, height * 0.35, { fill });
    });
    pen.text(text, at, textSize, ink);
  };

  forEachVisibleCell(size, viewport, (index, row, col) => {
    const total = totals[index];
    if (!total) return;
    const centre = centreOf({ row, col });
    const text = showsDistance ? String(history.firstLayer[index]) : compact.format(total);
    tag(text, centre, 1, pen.theme.paper, pen.theme.ink);
    const fresh = !showsDistance && added.get(index);
    // At speed these would flicker from cell to cell.
    if (fresh && heat.linger === 0 && pen.cell >= leastCellForBoth) {
      pen.faded(heat.fade, () => {
        tag(`+${compact.format(fresh)}`, centre, -1, '#fff1d6', '#7a3003');
      });
    }
  });
}

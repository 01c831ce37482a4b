// What reached cells say: a distance, an arrow to the parent, or how many states they hold.
import { colourAt, distanceOf } from './heat';
import { arrowOf } from './highlights';
import { centreOf, shifted, type Pen, type Point } from './pen';
import type { Heat, Picture } from './picture';
import { inkOn } from './theme';
import { forEachVisibleCell } from './viewport';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

// In ems. Measuring every number would take a fifth of the painting's script time.
const digitWidth = 0.64;

// In pixels.
const [leastCell, leastCellForTag] = [15, 30];

/** In a corner, on a cell that something stands on. */
function paintTag(pen: Pen, text: string, centre: Point): void {
  if (pen.cell < leastCellForTag) return;
  const size = Math.max(9.5, Math.min(pen.cell * 0.16, 5 + pen.cell * 0.11)) / pen.cell;
  const height = size * 1.3;
  const width = Math.max(height, (text.length * digitWidth + 0.6) * size);
  const at = shifted(centre, 0.43 - width / 2, 0.43 - height / 2);
  pen.faded(0.88, () => pen.box(at, width, height, height * 0.35, { fill: pen.theme.paper }));
  pen.text(text, at, size, pen.theme.ink);
}

export function paintLabels(
  pen: Pen,
  { view, scene, pose, route, crossed }: Picture,
  heat: Heat,
): void {
  const { history, layer, label } = heat;
  if (pen.cell < leastCell || label === 'nothing' || label === 'ghosts') return;
  const isNamed = !!scene.labels && !view.hasAxes;
  const totals = history.totalsAt(layer);
  const colourOf = colourAt(pen.theme, heat);
  // A corner lies in front of the route, and has no room for a tag.
  const { hasCorners } = view;
  const room = hasCorners ? 0.55 : 0.8;
  const taken = new Set(hasCorners ? [] : (route?.cells ?? crossed)?.subarray(0, 20_000));
  if (!view.isCovered) for (const { row, col } of pose.from) taken.add(row * scene.cols + col);
  const most = label === 'count' ? 'ab.c' : String(heat.most.layer);
  const size = Math.min(0.42, Math.max(0.3, 18 / pen.cell), room / (most.length * digitWidth));
  forEachVisibleCell(scene, pen.viewport, (index, row, col) => {
    const [total, colour] = [totals[index] ?? 0, colourOf(index)];
    if (!colour || !(total || heat.footprints)) return;
    const centre = centreOf({ row, col });
    const isTaken =
      taken.has(index) ||
      isNamed ||
      (!hasCorners &&
        `${view.landmark ?? ''}${view.busy ?? ''}`.includes(scene.scenery.charAt(index)));
    if (label === 'arrows') {
      const way = isTaken ? undefined : heat.arrivalAt?.(index);
      const back = way && {
        offset: { row: -way.offset.row, col: -way.offset.col },
        levels: -way.levels,
      };
      if (back) pen.icon(arrowOf(back), centre, room, { stroke: inkOn(colour), width: 0.06 });
      return;
    }
    const text = label === 'count' ? compact.format(total) : String(distanceOf(heat, index));
    if (isTaken && !hasCorners) paintTag(pen, text, centre);
    else pen.text(text, centre, size, isTaken ? '#fff' : inkOn(colour));
  });
}

// The names of cells that stand for numbers or words.
import type { Scene, State } from '../lib/engine';
import { centreOf, shifted, type Pen, type Point } from './pen';
import { forEachVisibleCell } from './viewport';

const kept = new WeakMap<Scene, string[]>();

export function namesIn(scene: Scene): string[] {
  const names = kept.get(scene) ?? scene.labels.split('\n');
  kept.set(scene, names);
  return names;
}

/** As large as fits that width. */
export function paintName(
  pen: Pen,
  name: string,
  centre: Point,
  width: number,
  most: number,
  colour: string,
): void {
  pen.text(name, centre, Math.min(most, width / (0.64 * name.length)), colour);
}

/** `inkAt` gives the colour that reads on a cell. A cell's value, if it has one, stands under its name. */
export function paintNames(pen: Pen, scene: Scene, inkAt: (cell: number) => string): void {
  const names = namesIn(scene);
  forEachVisibleCell(scene, pen.viewport, (index, row, col) => {
    const [centre, value] = [centreOf({ row, col }), scene.values[index]];
    paintName(
      pen,
      names[index] ?? '',
      shifted(centre, 0, value === undefined ? -0.04 : -0.14),
      0.82,
      0.34,
      inkAt(index),
    );
    if (value !== undefined)
      pen.text(`±${String(value)}`, shifted(centre, -0.12, 0.24), 0.22, inkAt(index));
  });
}

const longestLine = 12;

/** A state's label, on several lines if it is long. */
export function paintLabel(
  pen: Pen,
  centre: Point,
  width: number,
  { label }: Pick<State, 'label'>,
): void {
  const length = Math.max(longestLine, Math.ceil(Math.sqrt(3 * label.length)));
  const lines = label.match(new RegExp(`.{1,${String(length)}}`, 'g')) ?? [];
  const size = Math.min(0.4, (0.92 * width) / (0.66 * Math.min(length, label.length)));
  lines.forEach((line, at) =>
    pen.text(
      line,
      shifted(centre, 0, (at - (lines.length - 1) / 2) * size * 1.15),
      size,
      pen.theme.ink,
    ),
  );
}

/** The portrait of a state that is known by its label. */
export function paintLabelPortrait(pen: Pen, _: Scene, state: State): void {
  const width = pen.viewport.width / pen.cell;
  paintLabel(pen, [width / 2, 0.5], width, state);
}

// The second wave: the cells that fire, monsters or meteors have put out of reach by now.
import type { Pen, Point } from './pen';
import type { Picture } from './picture';
import { Raster, solidPixel } from './raster';

/** The step that the picture shows: that of its one state, or else its layer. */
export const stepOf = ({ showsState, pose, heat }: Picture): number =>
  (showsState ? pose.state?.layer : heat?.layer) ?? 0;

/** Where the runner has been too, its colour still shows in the middle. */
export function paintDanger(
  pen: Pen,
  centre: Point,
  isFresh: boolean,
  visited: string | undefined,
): void {
  const [behind, front] = pen.theme.danger;
  pen.square(centre, 0.94, { fill: isFresh ? front : behind });
  if (visited) pen.square(centre, 0.62, { fill: visited });
}

const rasters = new WeakMap<Uint32Array, { look: string; raster: Raster }>();

export function paintFarDanger(pen: Pen, picture: Picture): void {
  const { deadlines, scene } = picture;
  if (!deadlines) return;
  const step = stepOf(picture);
  const kept = rasters.get(deadlines) ?? { look: '', raster: new Raster(scene) };
  const look = [pen.theme.name, step].join();
  const [behind = 0, front = 0] = pen.theme.danger.map(solidPixel);
  // As thick as shows from afar.
  const newest = step - Math.ceil(2 / pen.cell);
  if (kept.look !== look) {
    kept.raster.change((pixels) => {
      for (let cell = 0; cell < pixels.length; cell++) {
        const deadline = deadlines[cell] ?? 0;
        pixels[cell] = deadline > step ? 0 : deadline > newest ? front : behind;
      }
    });
  }
  rasters.set(deadlines, { ...kept, look });
  pen.faded(0.85, () => kept.raster.paint(pen));
}

// A board whose cells are too many or too thin to draw one by one. Each is a pixel of a kept image,
// so a frame costs only the cells that changed since the last.
import type { Scene } from '../lib/engine';
import { sample, still, type Pose } from './view';
import { paintCells } from './cells';
import { paintFarDanger } from './danger';
import { glowingLayers, heatBehindState, visitedColours } from './heat';
import { between, centreOf, Pen } from './pen';
import type { Heat, Picture } from './picture';
import { pixelOf, Raster, solidPixel } from './raster';
import type { Theme } from './theme';
import { paintRing } from './things';
import type { Size, Viewport } from './viewport';

const mostCellsDrawn = 2000;
// In pixels: the side of a magnified cell, and the least of a frontier cell.
const magnifiedCell = 30;
const leastGlow = 4;
const mostMagnified = 20;

export function isFar(
  { rows, cols }: Size,
  { width, height, cell, stretched, isCoarse }: Viewport,
): boolean {
  return (
    !!stretched ||
    !!isCoarse ||
    Math.min(cols, width / cell) * Math.min(rows, height / cell) > mostCellsDrawn
  );
}

/** The colour at the middle of a cell with this scenery. */
function sceneryPixel({ view }: Picture, theme: Theme, mark: string): number {
  const side = 8;
  const viewport = { width: side, height: side, x: -2, y: -2, cell: side + 4 };
  return pixelOf((context) => {
    context.fillStyle = theme.paper;
    context.fillRect(0, 0, side, side);
    const picture = {
      view: { ...view, hasCorners: false },
      scene: sample(mark),
      pose: still([]),
      highlights: [],
    };
    paintCells(new Pen(context, theme, viewport), picture, viewport);
  }, side);
}

const sceneries = new WeakMap<Scene, { theme: Theme; raster: Raster }>();

function sceneryRaster(picture: Picture, theme: Theme): Raster {
  const { scene } = picture;
  const kept = sceneries.get(scene);
  if (kept?.theme === theme) return kept.raster;
  const raster = new Raster(scene);
  const ofMark: number[] = [];
  raster.change((pixels) => {
    for (let cell = 0; cell < pixels.length; cell++) {
      pixels[cell] = ofMark[scene.scenery.charCodeAt(cell)] ??= sceneryPixel(
        picture,
        theme,
        scene.scenery.charAt(cell),
      );
    }
  });
  sceneries.set(scene, { theme, raster });
  return raster;
}

const heats = new WeakMap<Heat['history'], { scale: string; layer: number; raster: Raster }>();

function heatRaster(scene: Scene, heat: Heat, theme: Theme): Raster {
  const { history, most, colourBy } = heat;
  // A rival's search may not have got as far as the layer on show.
  const layer = Math.min(heat.layer, history.sizes.length - 1);
  const kept = heats.get(history) ?? { scale: '', layer: -1, raster: new Raster(scene) };
  const scale = [theme.name, colourBy, most.layer, most.onCell].join();
  if (kept.scale !== scale || kept.layer !== layer) {
    const first = kept.scale === scale ? Math.min(kept.layer, layer) + 1 : 0;
    const { cells } = history.entries(first, Math.max(kept.layer, layer));
    const colourOf = visitedColours(theme, { ...heat, fade: 1, footprints: undefined });
    kept.raster.change((pixels) => {
      // Cells come layer by layer, so runs of them share a colour.
      let [colour, pixel]: [string | undefined, number] = [undefined, 0];
      for (const cell of cells) {
        const next = colourOf(cell);
        if (next !== colour) [colour, pixel] = [next, next ? solidPixel(next) : 0];
        pixels[cell] = pixel;
      }
    });
  }
  heats.set(history, { ...kept, scale, layer });
  return kept.raster;
}

function paintFrontier(pen: Pen, { cols }: Size, heat: Heat): void {
  const { context, viewport, theme } = pen;
  const [across, down] = pen.pitch;
  context.fillStyle = theme.frontier;
  for (const { layer, opacity } of glowingLayers(heat)) {
    const { history } = heat;
    const cells = history.entries(layer).cells.filter((cell) => history.firstLayer[cell] === layer);
    // A frontier of a few cells would be lost among a million.
    const least = viewport.isCoarse ? 2 : Math.max(leastGlow, 10 / Math.sqrt(cells.length));
    const [width, height] = [Math.max(across, least), Math.max(down, least)];
    pen.faded(opacity, () => {
      for (const cell of cells) {
        const left = viewport.x + ((cell % cols) + 0.5) * across - width / 2;
        const top = viewport.y + (Math.floor(cell / cols) + 0.5) * down - height / 2;
        context.fillRect(left, top, width, height);
      }
    });
  }
}

export function paintFarCells(pen: Pen, picture: Picture): void {
  const { scene, heat, showsState } = picture;
  sceneryRaster(picture, pen.theme).paint(pen);
  if (heat)
    pen.faded(showsState ? heatBehindState : 1, () =>
      heatRaster(scene, heat, pen.theme).paint(pen),
    );
  paintFarDanger(pen, picture);
  if (heat && !showsState) paintFrontier(pen, scene, heat);
}

function paintMagnifiedPose(pen: Pen, { view }: Picture, pose: Pose, cell: number): void {
  const [from, to] = [pose.from[0], pose.to[0]];
  if (!from || !to) return;
  view.paintPieces(pen.magnified(between(centreOf(from), centreOf(to), pose.progress), cell), pose);
}

/** The goals, the starts and the pieces, large enough to recognise, unless they are so many as to hide the board. */
export function paintMagnified(pen: Pen, picture: Picture): void {
  const { view, scene, pose, starts = [] } = picture;
  const cell = Math.max(pen.cell, magnifiedCell);
  const goals = view.landmark ? scene.scenery.split(view.landmark, mostMagnified + 2) : [];
  let index = -1;
  for (const before of goals.length > mostMagnified + 1 ? [] : goals.slice(0, -1)) {
    index += before.length + 1;
    const centre = centreOf({ row: Math.floor(index / scene.cols), col: index % scene.cols });
    view.paintScenery(pen.magnified(centre, cell), scene.scenery.charAt(index), centre);
  }
  for (const centre of starts.length > mostMagnified ? [] : starts.map(centreOf))
    paintRing(pen.magnified(centre, cell), centre, pen.theme.start, view.hasCorners);
  if (!view.hasLonePieces || pose.from.length === 1) paintMagnifiedPose(pen, picture, pose, cell);
  else if (pose.from.length <= mostMagnified) {
    for (const piece of pose.from) paintMagnifiedPose(pen, picture, still([piece]), cell);
  }
}

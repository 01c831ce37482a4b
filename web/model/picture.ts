// What the board shows at this moment, as a value for the painter.
import type { Way } from '../../lib/engine';
import type { Chart } from '../../lib/tree/chart';
import type { Heat, Picture } from '../../paint/picture';
import { still } from '../../paint/view';
import type { App } from './app';
import type { Charts } from './charts';
import type { WatchedCase } from './watched-case';

/** Where playback stands among the layers. */
export type Beat = Pick<Heat, 'layer' | 'previousLayer' | 'fade'>;

function beatOf({ playback, settings }: App): Beat {
  return {
    layer: playback.layer.value,
    previousLayer: playback.previousLayer.value,
    fade: settings.reducedMotion.value ? 1 : playback.fade.value,
  };
}

const arrivals = new WeakMap<Chart, Int8Array>();

/** The move that first led to each cell. */
export function arrivalsIn(
  { chart }: Charts,
  { ways, scene }: WatchedCase,
): ((cell: number) => Way | undefined) | undefined {
  const tree = chart.value?.result;
  if (!tree) return undefined;
  const moves = arrivals.get(tree) ?? new Int8Array(scene.scenery.length).fill(-1);
  for (let node = arrivals.has(tree) ? -1 : tree.cells.length - 1; node >= 0; node--) {
    moves[tree.cells[node] ?? 0] = tree.parents[node] === node ? -1 : (tree.moves[node] ?? -1);
  }
  arrivals.set(tree, moves);
  return (cell) => ways[moves[cell] ?? -1];
}

/** The search at a beat, with no route and no tool. */
export function barePicture({ settings, look }: App, watched: WatchedCase, beat: Beat): Picture {
  const { history, scene, starts, view } = watched;
  // No state is current, so a token or a crowd of walkers would only hide the starts.
  const isBare = view.hasToken ?? (starts.length === scene.pieces.length && starts.length > 1);
  const label = look.label.value;
  const arrivalAt = label === 'arrows' ? arrivalsIn(watched.charts, watched) : undefined;
  const heat = {
    ...beat,
    history,
    most: history.most,
    colourBy: look.colourBy.value,
    label,
    arrivalAt,
  };
  return {
    view,
    starts,
    numbering:
      scene.labels && !view.hasAxes
        ? undefined
        : { first: watched.firstIndex, nameOfLevel: settings.words.value.board.level },
    deadlines: watched.deadlines,
    drawing: watched.drawing,
    scene,
    heat: history.layerCount.value > 0 ? heat : undefined,
    pose: { ...still(isBare ? [] : scene.pieces), state: watched.start },
    highlights: [],
  };
}

/** The picture as the open tool has it, and beside that its rival's, if it has one. */
export function withTool({ toolbox }: App, picture: Picture): Picture[] {
  const rival = toolbox.rival.value;
  const own = rival?.isAlone ? rival.picture(picture) : picture;
  const decorated = toolbox.active.value?.decorate?.(own) ?? own;
  return rival && !rival.isAlone ? [decorated, rival.picture(picture)] : [decorated];
}

export function picturesOf(app: App): Picture[] {
  const { watched } = app;
  if (!watched) return [];
  const bare = barePicture(app, watched, beatOf(app));
  const finale = app.finale.value;
  const acting = finale?.acting.value ? finale.walk : undefined;
  const hovered = app.toolbox.hovered.value;
  const pictures = withTool(app, {
    ...bare,
    pose: acting?.pose ?? bare.pose,
    showsState: !!acting,
    route: finale && { cells: finale.walk.cells, drawn: finale.drawn.value },
    highlights: hovered ? [{ kind: 'hovered', cell: hovered }] : [],
  });
  if (!app.settings.reducedMotion.value) return pictures;
  return pictures.map((picture) => {
    const { from, to, progress, state } = picture.pose;
    return { ...picture, pose: { ...still(progress < 0.5 ? from : to), state } };
  });
}

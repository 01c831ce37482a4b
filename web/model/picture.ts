// What the board shows at this moment, as a value for the painter.
import { wordMistake } from '../../catalogue';
import type { Heat, Picture } from '../../paint/picture';
import { still } from '../../paint/view';
import type { App } from './app';
import type { WatchedCase } from './watched-case';

// The frontier hops between a chessboard's two colours. From this many layers a second, each layer
// lingers under the next, and by twice as many it fully does, so that the board never strobes.
const lingersFrom = 4;

/** Where playback stands among the layers. */
export type Beat = Pick<Heat, 'layer' | 'previousLayer' | 'fade' | 'linger'>;

function beatOf({ playback, settings }: App): Beat {
  const calm = settings.reducedMotion.value;
  const haste = calm ? 1 : playback.layersPerSecond.value / lingersFrom - 1;
  return {
    layer: playback.layer.value,
    previousLayer: playback.previousLayer.value,
    fade: calm ? 1 : playback.fade.value,
    linger: playback.playing.value ? Math.max(0, Math.min(1, haste)) : 0,
  };
}

/** The search at a beat, with no route and no tool. */
export function barePicture({ settings }: App, watched: WatchedCase, beat: Beat): Picture {
  const { history, scene, isStateACell } = watched;
  const { colourBy } = settings.preferences.value;
  return {
    view: watched.view,
    nameOfLevel: settings.words.value.board.level,
    scene,
    heat:
      history.layerCount.value > 0
        ? { ...beat, history, most: history.most, colourBy, isStateACell }
        : undefined,
    pose: still(scene.pieces),
    highlights: [],
  };
}

/** The picture as the open tool has it, and beside that its rival's, if it has one. */
export function withTool({ toolbox }: App, picture: Picture): Picture[] {
  const decorated = toolbox.active.value?.decorate?.(picture) ?? picture;
  const rival = toolbox.rival.value;
  return rival ? [decorated, rival.picture(picture)] : [decorated];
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
    const { from, to, progress } = picture.pose;
    return { ...picture, pose: still(progress < 0.5 ? from : to) };
  });
}

/** The words over each of two boards. With no panel beside them, they name the mistake. */
export function titleOf(
  app: App,
  { heat }: Picture,
  place: number,
  standsAlone: boolean,
): [string, string] {
  const words = app.settings.words.value;
  const { history, layer = 0 } = heat ?? {};
  const counts = words.whatIf.counts(history?.sizes[layer] ?? 0, history?.visitedBy(layer) ?? 0);
  const mistake = standsAlone && app.toolbox.rival.value?.mistake;
  const wrong = mistake ? wordMistake(words, mistake) : words.whatIf.wrong;
  return [place === 0 ? words.whatIf.right : wrong, counts];
}

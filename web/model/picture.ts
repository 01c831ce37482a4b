// What the board shows at this moment, as a value for the painter.
import type { Heat, Picture } from '../paint/picture';
import { viewOf } from '../puzzles';
import { still } from '../puzzles/view';
import type { App } from './app';
import type { WatchedCase } from './watched-case';

// The frontier hops between a chessboard's two colours. From this many layers a second, each layer
// lingers under the next, and by twice as many it fully does, so that the board never strobes.
const lingersFrom = 4;

function heatOf({ playback, settings }: App, { history }: WatchedCase): Heat | undefined {
  if (history.layerCount.value === 0) return undefined;
  const calm = settings.reducedMotion.value;
  const haste = calm ? 1 : playback.layersPerSecond.value / lingersFrom - 1;
  return {
    history,
    layer: playback.layer.value,
    previousLayer: playback.previousLayer.value,
    fade: calm ? 1 : playback.fade.value,
    linger: playback.playing.value ? Math.max(0, Math.min(1, haste)) : 0,
    colourBy: settings.preferences.value.colourBy,
  };
}

export function pictureOf(app: App): Picture | undefined {
  const { watched } = app;
  if (!watched) return undefined;
  const finale = app.finale.value;
  const acting = finale?.acting.value ? finale.walk : undefined;
  const hovered = app.toolbox.hovered.value;
  const picture: Picture = {
    view: viewOf(watched.puzzle),
    scene: watched.scene,
    heat: heatOf(app, watched),
    pose: acting?.pose ?? still(watched.scene.pieces),
    showsState: !!acting,
    route: finale && { cells: finale.walk.cells, drawn: finale.drawn.value },
    highlights: hovered ? [{ kind: 'hovered', cell: hovered }] : [],
  };
  const decorated = app.toolbox.active.value?.decorate(picture) ?? picture;
  const { from, to, progress } = decorated.pose;
  if (!app.settings.reducedMotion.value) return decorated;
  return { ...decorated, pose: still(progress < 0.5 ? from : to) };
}

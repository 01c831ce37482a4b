// What stands on the stage: one search in one or two views, or two searches in one.
import type { State } from '../../../lib/engine';
import type { Pane } from '../../../paint/panes/pane';
import type { Picture } from '../../../paint/picture';
import { posing } from '../../../paint/view';
import type { App } from '../app';
import type { WatchedCase } from '../watched-case';
import { floorsOf } from './floors';
import { chartsOf, mapOf } from './map';

export type Place = Pick<Pane, 'view' | 'isRival'>;

export function placesOf({ look, toolbox }: App): Place[] {
  const rival = toolbox.rival.value;
  if (rival && !rival.isAlone)
    return [false, true].map((isRival) => ({ view: look.view.value, isRival }));
  return look.views.value.map((view) => ({ view, isRival: !!rival }));
}

/** The state that the viewer points at on the map. */
export function pointedState(app: App, watched: WatchedCase): State | undefined {
  const pointed = app.look.showsMap.value ? watched.mapCamera.pointed.value : undefined;
  const charts = pointed && chartsOf(app, watched, pointed.isRival);
  if (!pointed || charts?.chart.value?.result !== pointed.chart) return undefined;
  return charts.junctions.get(pointed.node)?.state;
}

export function panesOf(app: App, watched: WatchedCase, pictures: Picture[]): Pane[] {
  const pointed = pointedState(app, watched);
  return placesOf(app).flatMap(({ view, isRival }, index): Pane[] => {
    const picture = pictures[index] ?? pictures[0];
    if (!picture) return [];
    if (view === 'map')
      return [
        { view, isRival, board: picture, map: mapOf(app, watched, picture, isRival, pointed) },
      ];
    const board = pointed
      ? { ...picture, pose: posing(pointed), showsState: true, route: undefined, highlights: [] }
      : picture;
    const floors = view === 'floors' ? floorsOf(app, watched, board, isRival) : undefined;
    return [{ view, isRival, board, floors, framing: app.camera.framing.value }];
  });
}

/** What a pane cannot show, or not yet. */
export function noteOn(
  app: App,
  watched: WatchedCase,
  { view, isRival }: Place,
): string | undefined {
  const words = app.settings.words.value.views;
  if (view === 'board' || !watched.start) return undefined;
  const isSearching = isRival ? app.toolbox.rival.value?.growing : watched.searching.value;
  const pending = isSearching ? words.waiting : words.layingOut;
  const charts =
    view === 'map'
      ? chartsOf(app, watched, isRival)
      : isRival
        ? app.toolbox.rival.value?.charts
        : watched.charts;
  if (view === 'map') {
    const outcome = charts?.chart.value;
    if (!outcome?.result) return outcome ? words.noRoom : pending;
    const { isWhole, ends, parents } = outcome.result;
    return isWhole ? undefined : words.firstLayers(ends.length - 1, parents.length);
  }
  const outcome = charts?.building.value;
  if (!outcome?.result) return outcome ? words.noRoom : pending;
  const { floors, count, charted } = outcome.result;
  const notes = [
    // Their number, and that the route's are among them, would be hints.
    floors.length < count && !app.presenting.value && words.someFloors(floors.length, count),
    charted && words.firstLayers(charted.lastLayer, charted.states),
  ];
  return notes.filter(Boolean).join(' ') || undefined;
}

/** Whether the worker is still to send something that a pane lacks. */
export const isFetching = ({ toolbox }: App, watched: WatchedCase): boolean =>
  watched.charts.isBusy || !!toolbox.rival.value?.charts.isBusy;

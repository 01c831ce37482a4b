// The one or two pictures on the stage.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Pane } from '../../../paint/panes/pane';
import type { App } from '../../model/app';
import { noteOn, panesOf, placesOf, type Place } from '../../model/panes';
import { picturesOf } from '../../model/picture';
import type { WatchedCase } from '../../model/watched-case';
import { useApp, useWords } from '../parts/context';
import { BoardCanvas } from './board-canvas';
import { FloorsCanvas } from './floors-canvas';
import { MapCanvas } from './map-canvas';

const canvases = { board: BoardCanvas, floors: FloorsCanvas, map: MapCanvas };

function Title({ isRival }: Pick<Place, 'isRival'>): JSX.Element | null {
  const { toolbox, playback, presenting, isEmbedded } = useApp();
  const title = toolbox.rival.value?.titlesAt(playback.layer.value, presenting.value || isEmbedded)[
    isRival ? 1 : 0
  ];
  if (!title) return null;
  return (
    <p class="board-title">
      <strong class={title.tone}>{title.name}</strong> <span>{title.counts}</span>
    </p>
  );
}

function Note({ watched, place }: { watched: WatchedCase; place: Place }): JSX.Element | null {
  const note = noteOn(useApp(), watched, place);
  // The line is there even while it is empty, so that the picture keeps its size.
  return place.view === 'board' ? null : <p class="pane-note">{note}</p>;
}

interface SideProps {
  watched: WatchedCase;
  panes: ReadonlySignal<Pane[]>;
  place: Place;
}

function Side({ watched, panes, place }: SideProps): JSX.Element {
  const { toolbox } = useApp();
  const { view, isRival } = place;
  const pane = useMemo(
    () =>
      computed(() => panes.value.find((each) => each.view === view && each.isRival === isRival)),
    [panes, view, isRival],
  );
  const title = useMemo(
    () => computed(() => (isRival ? toolbox.rival.value?.titlesAt(0, false)[1].name : undefined)),
    [isRival],
  ).value;
  const Canvas = canvases[view];
  return (
    <div class={`side of-${view}`}>
      {!toolbox.rival.value?.isAlone && <Title isRival={isRival} />}
      <div class="frame">
        <Canvas
          watched={watched}
          pane={pane}
          isRival={isRival}
          title={title}
          hasButtons={isRival || !toolbox.rival.value}
        />
      </div>
      <Note watched={watched} place={place} />
    </div>
  );
}

function SearchProgress({ watched }: { watched: WatchedCase }): JSX.Element | null {
  const words = useWords().board;
  if (!watched.searching.value) return null;
  return <p class="progress">{words.searching(watched.history.visited[watched.lastLayer] ?? 0)}</p>;
}

/** Apart from the component, whose scope would keep its first case alive. */
const panesIn = (app: App) =>
  computed(() => (app.watched ? panesOf(app, app.watched, picturesOf(app)) : []));

export function Panes({ watched }: { watched: WatchedCase }): JSX.Element {
  const app = useApp();
  const panes = useMemo(() => panesIn(app), [app]);
  const { rows, cols } = watched.scene;
  const shape =
    app.look.view.value === 'board' && !watched.drawing
      ? Math.max(0.8, Math.min(2, cols / rows))
      : 1;
  return (
    <div class="board" style={{ '--shape': shape }}>
      {placesOf(app).map((place, index) => (
        <Side
          key={place.view + String(index > 0 && place.isRival)}
          watched={watched}
          panes={panes}
          place={place}
        />
      ))}
      <SearchProgress watched={watched} />
    </div>
  );
}

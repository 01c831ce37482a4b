import { computed, useComputed } from '@preact/signals';
import { Footprints, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { lookUp } from '../../../lib/words/lookup';
import { pointedState } from '../../model/panes';
import { nameOfState, tellApart } from '../../model/state-words';
import { useApp, useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';
import { ZoomButtons } from '../parts/zoom-buttons';
import { mapHandlers } from './map-input';
import { Announced, PaneCanvas } from './pane-canvas';
import { usePane, useZoomGestures, type PaneProps } from './use-pane';

/** The state under the pointer or the keyboard's cursor. */
function NodeTip({ watched, isRival }: PaneProps): JSX.Element | null {
  const app = useApp();
  const words = useWords();
  const state = pointedState(app, watched);
  if (!state || watched.mapCamera.pointed.value?.isRival !== isRival) return null;
  return (
    <p class="pane-tip" role="tooltip">
      <strong>{nameOfState(words, watched, state)}</strong>{' '}
      <span>{tellApart(words, watched, [state])}</span>
    </p>
  );
}

function MapButtons({ watched, pane }: PaneProps): JSX.Element {
  const app = useApp();
  const words = useWords().views;
  const { mapCamera: camera, selection, answer } = watched;
  const route = answer.value?.moves;
  const showsGoal = useComputed(() => pane.value?.map?.goal !== undefined).value;
  const followRoute = async (moves: string): Promise<void> => {
    app.playback.seek(Infinity);
    app.finale.value?.skip();
    selection.cell.value = undefined;
    await selection.follow(moves, 0);
    app.toolbox.showCell();
    camera.closeIn(pane.peek()?.map?.chart.route[0] ?? 0);
  };
  return (
    <ZoomButtons onZoom={(factor) => camera.zoom(factor)} onFit={() => camera.showAll()}>
      {route !== undefined && showsGoal && app.canInspect && (
        <IconButton
          icon={Footprints}
          label={words.followRoute}
          onClick={() => void followRoute(route)}
        />
      )}
      {!selection.isEmpty && (
        <IconButton icon={X} label={words.clearSelection} onClick={() => selection.clear()} />
      )}
    </ZoomButtons>
  );
}

export function MapCanvas(props: PaneProps): JSX.Element {
  const { watched, pane, title, hasButtons } = props;
  const app = useApp();
  const words = useWords();
  const camera = watched.mapCamera;
  const handlers = useMemo(() => mapHandlers(app, props), [watched, pane]);
  const canvas = usePane(pane, ({ map }, room) => {
    // The canvas and this callback outlast the case.
    const current = app.watched?.mapCamera;
    const pointed = current?.pointed.peek();
    if (current && map && (!pointed || pointed.chart === map.chart))
      current.subject = { chart: map.chart, bounds: map.bounds, room };
  });
  useZoomGestures(canvas, camera, () => !!camera.framing.value);
  // Not the finale's state, which can move very fast.
  useEffect(
    () =>
      computed(() => (app.toolbox.active.value ? pane.value?.map?.marked : undefined)).subscribe(
        (node) => camera.follow(node),
      ),
    [camera, pane],
  );

  const isZoomed = useMemo(() => computed(() => !!camera.framing.value), [camera]).value;
  const name = words.views.mapName(lookUp(words.problems, watched.puzzle).name);
  return (
    <>
      <PaneCanvas
        canvas={canvas}
        class={isZoomed ? 'captures' : 'pinches'}
        name={name}
        title={title}
        help={words.views.mapHelp}
        {...handlers}
      />
      <Announced>
        <NodeTip {...props} />
      </Announced>
      {hasButtons && <MapButtons {...props} />}
    </>
  );
}

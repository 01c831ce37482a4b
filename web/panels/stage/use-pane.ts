// What the canvases of all three views share.
import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Room } from '../../../paint/map/dial';
import { Dust } from '../../../paint/map/dust';
import { paintPane, type Pane } from '../../../paint/panes/pane';
import type { WatchedCase } from '../../model/watched-case';
import { themeOf, useApp } from '../parts/context';
import { usePainting } from '../parts/use-painting';
import { listenForZoom } from './zoom-gestures';

export interface PaneProps {
  watched: WatchedCase;
  pane: ReadonlySignal<Pane | undefined>;
  isRival: boolean;
  /** After the view's own name, for one of two searches. */
  title: string | undefined;
  /** Two searches share one camera, and so one set of its buttons. */
  hasButtons: boolean;
}

// A press that travels further than this many pixels is a swipe or a drag.
export const longestTap = 12;

const dusts = new WeakMap<CanvasRenderingContext2D, Dust>();

function dustOf(context: CanvasRenderingContext2D): Dust {
  const dust = dusts.get(context) ?? new Dust();
  dusts.set(context, dust);
  return dust;
}

export function usePane(
  pane: PaneProps['pane'],
  onPaint?: (pane: Pane, room: Room) => void,
): RefObject<HTMLCanvasElement | null> {
  const app = useApp();
  return usePainting(() => {
    const [shown, theme] = [pane.value, themeOf(app)];
    return (context, room) => {
      if (shown) onPaint?.(shown, room);
      return !shown || paintPane(context, shown, theme, room, () => dustOf(context));
    };
  }, [pane]);
}

type Zoom = Parameters<typeof listenForZoom>;

export function useZoomGestures(
  canvas: RefObject<HTMLCanvasElement | null>,
  camera: Zoom[1] | undefined,
  mayDrag: Zoom[2],
): void {
  useEffect(
    () => (camera && canvas.current ? listenForZoom(canvas.current, camera, mayDrag) : undefined),
    [camera],
  );
}

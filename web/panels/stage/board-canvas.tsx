import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Cell } from '../../../lib/engine';
import { lookUp } from '../../../lib/words/lookup';
import type { App } from '../../model/app';

import type { Picture } from '../../../paint/picture';
import { isLarge } from '../../../paint/viewport';
import { useApp, useWords } from '../parts/context';
import { ZoomButtons } from '../parts/zoom-buttons';
import { boardHandlers } from './board-input';
import { CellTip } from './cell-tip';
import { Announced, PaneCanvas } from './pane-canvas';
import { usePane, useZoomGestures, type PaneProps } from './use-pane';

/** A state that a tool moves, or a selected cell. Not the finale, which can be very fast. */
function followedCell({ toolbox, watched }: App, picture: Picture | undefined): Cell | undefined {
  const tool = toolbox.active.value;
  if (!tool || tool.stroke) return undefined;
  return picture?.showsState ? picture.pose.from[0] : watched?.selection.cell.value;
}

export function BoardCanvas({ watched, pane, isRival, title, hasButtons }: PaneProps): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { camera, toolbox } = app;
  const handlers = useMemo(() => boardHandlers(app), [app]);
  const canvas = usePane(pane, (_, room) => (camera.room = room));
  const zooms = isLarge(watched.scene) && !watched.drawing;
  useZoomGestures(
    canvas,
    zooms ? camera : undefined,
    () => !!camera.framing.value && !toolbox.active.value?.stroke && !toolbox.active.value?.push,
  );
  useEffect(() => {
    if (!zooms || isRival) return;
    return computed(() => followedCell(app, pane.value?.board)).subscribe((cell) =>
      camera.follow(cell),
    );
  }, [zooms, pane]);

  const { rows, cols } = watched.scene;
  const tool = toolbox.active.value;
  const isZoomed = useMemo(() => computed(() => !!camera.framing.value), [camera]).value;
  const name = words.board.name(lookUp(words.problems, watched.puzzle).name, rows, cols);
  return (
    <>
      <PaneCanvas
        canvas={canvas}
        class={tool?.stroke || tool?.push || isZoomed ? 'captures' : zooms ? 'pinches' : ''}
        name={name}
        title={title}
        help={words.board.help}
        {...handlers}
      />
      <Announced>
        <CellTip
          watched={watched}
          history={(isRival ? toolbox.rival.value : undefined)?.history ?? watched.history}
        />
      </Announced>
      {zooms && hasButtons && (
        <ZoomButtons onZoom={(factor) => camera.zoom(factor)} onFit={() => camera.showAll()} />
      )}
    </>
  );
}

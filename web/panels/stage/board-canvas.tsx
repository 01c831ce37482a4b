import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useId, useMemo } from 'preact/hooks';
import type { Cell } from '../../../lib/engine';
import { lookUp } from '../../../lib/words/lookup';
import type { App } from '../../model/app';
import type { WatchedCase } from '../../model/watched-case';
import { paintBoard } from '../../../paint/board';
import type { Picture } from '../../../paint/picture';
import { framed, isLarge } from '../../../paint/viewport';
import { themeOf, useApp, useWords } from '../parts/context';
import { usePainting } from '../parts/use-painting';
import { boardHandlers } from './board-input';
import { CellTip } from './cell-tip';

interface Props {
  watched: WatchedCase;
  pictures: ReadonlySignal<Picture[]>;
  /** Which of the pictures this is. */
  place: number;
}

/** A state that a tool moves, or a selected cell. Not the finale, which can be very fast. */
function followedCell({ toolbox, watched }: App, picture: Picture | undefined): Cell | undefined {
  const tool = toolbox.active.value;
  if (!tool || tool.stroke) return undefined;
  return picture?.showsState ? picture.pose.from[0] : watched?.selection.cell.value;
}

export function BoardCanvas({ watched, pictures, place }: Props): JSX.Element {
  const app = useApp();
  const words = useWords();
  const helpId = useId();
  const { camera, toolbox } = app;
  const handlers = useMemo(() => boardHandlers(app), [app]);
  const canvas = usePainting(() => {
    const picture = pictures.value[place];
    const theme = themeOf(app);
    const framing = camera.framing.value;
    return (context, { width, height }) => {
      if (!picture) return;
      camera.room = { width, height };
      paintBoard(context, picture, theme, framed(picture.scene, framing, width, height));
    };
  });

  const zooms = isLarge(watched.scene);
  useEffect(() => {
    if (!zooms) return;
    const listening = import('./zoom-gestures').then(
      ({ listenForZoom }) => canvas.current && listenForZoom(canvas.current, app),
    );
    const stopFollowing = computed(() => followedCell(app, pictures.value[0])).subscribe((cell) =>
      camera.follow(cell),
    );
    return () => {
      stopFollowing();
      void listening.then((stop) => stop?.());
    };
  }, [zooms]);

  const { rows, cols } = watched.scene;
  const tool = toolbox.active.value;
  const isZoomed = useMemo(() => computed(() => !!camera.framing.value), [camera]).value;
  const name = words.board.name(lookUp(words.problems, watched.puzzle).name, rows, cols);
  return (
    <>
      <canvas
        ref={canvas}
        class={tool?.stroke || tool?.push || isZoomed ? 'captures' : zooms ? 'pinches' : ''}
        role="img"
        tabIndex={0}
        aria-label={place === 0 ? name : words.input.lead(name) + words.whatIf.wrong}
        aria-describedby={helpId}
        {...handlers}
      />
      <p id={helpId} hidden>
        {words.board.help}
      </p>
      <div aria-live={app.playback.playing.value ? 'off' : 'polite'}>
        <CellTip
          watched={watched}
          history={(place > 0 ? toolbox.rival.value : undefined)?.history ?? watched.history}
        />
      </div>
    </>
  );
}

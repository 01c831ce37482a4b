import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { lookUp } from '../../../lib/words/lookup';
import { pictureOf } from '../../model/picture';
import type { WatchedCase } from '../../model/watched-case';
import { paintBoard } from '../../paint/board';
import { fit, type Viewport } from '../../paint/viewport';
import { themeOf, useApp, useWords } from '../context';
import { usePainting } from '../parts/use-painting';
import { boardHandlers } from './board-input';
import { CellTip } from './cell-tip';

export function BoardCanvas({ watched }: { watched: WatchedCase }): JSX.Element {
  const app = useApp();
  const words = useWords();
  const helpId = useId();
  const viewport = useSignal<Viewport | undefined>(undefined);
  const handlers = useMemo(() => boardHandlers(app, () => viewport.peek()), [app, viewport]);
  const canvas = usePainting(() => {
    const picture = pictureOf(app);
    const theme = themeOf(app);
    return (context, { width, height }) => {
      if (!picture) return;
      viewport.value = fit(picture.scene, width, height);
      paintBoard(context, picture, theme, viewport.value);
    };
  });
  const { rows, cols } = watched.scene;
  const tool = app.toolbox.active.value;
  return (
    <>
      <canvas
        ref={canvas}
        class={tool?.stroke || tool?.push ? 'captures' : ''}
        role="img"
        tabIndex={0}
        aria-label={words.board.name(lookUp(words.puzzles, watched.puzzle).name, rows, cols)}
        aria-describedby={helpId}
        {...handlers}
      />
      <p id={helpId} hidden>
        {words.board.help}
      </p>
      <div aria-live={app.playback.playing.value ? 'off' : 'polite'}>
        <CellTip watched={watched} viewport={viewport} />
      </div>
    </>
  );
}

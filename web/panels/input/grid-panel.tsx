// What was made of a grid, and the way to change it.
import { useSignal } from '@preact/signals';
import { RotateCcw, SlidersHorizontal, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useApp, useWords } from '../parts/context';
import { GridReading, isReadingOnStage } from '../parts/grid-reading';
import { IconButton } from '../parts/icon-button';
import { useLazy } from '../parts/use-lazy';

export function GridPanel(): JSX.Element | null {
  const app = useApp();
  const { grid } = app;
  const words = useWords();
  const isOpen = useSignal(false);
  const Fields = useLazy(isOpen.value, () => import('./grid-fields'))?.GridFields;
  const casting = grid.casting.value;
  if (!casting) return null;
  return (
    <section class="grid-panel" aria-label={words.grid.title}>
      <div class="heading">
        <h2>{words.grid.title}</h2>
        {isOpen.value && (
          <>
            <IconButton
              icon={Undo2}
              label={words.grid.undo}
              disabled={!grid.canUndo.value}
              onClick={() => grid.undo()}
            />
            <IconButton
              icon={RotateCcw}
              label={words.grid.reset}
              disabled={grid.isGuessed.value}
              onClick={() => grid.reset()}
            />
          </>
        )}
        <button
          type="button"
          class="quiet"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          <SlidersHorizontal aria-hidden />
          {words.grid.change}
        </button>
      </div>
      {isOpen.value && Fields && <Fields casting={casting} />}
      <div class="grid-sentence" aria-live="polite">
        {(isOpen.value || !isReadingOnStage(app)) && (
          <p>
            <GridReading />
          </p>
        )}
        {grid.lostEnds.value.map((end) => (
          <p key={end} class="warm">
            {words.grid.lost[end]}
          </p>
        ))}
        {grid.walledEnds.value.map((end) => (
          <p key={end} class="warm">
            {words.grid.walled[end]}
          </p>
        ))}
        {casting.hasUnused && <p class="warm">{words.grid.unused}</p>}
      </div>
    </section>
  );
}

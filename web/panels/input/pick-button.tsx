import { Flag, MapPin } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { End } from '../../model/grid-form';
import { useApp, useWords } from '../parts/context';

/** Asks for a cell. The board has the focus meanwhile, so that its keys can pick one. */
export function PickButton({ end }: { end: End }): JSX.Element {
  const app = useApp();
  const button = useRef<HTMLButtonElement>(null);
  const isPicking = app.grid.picking.value === end;
  useLayoutEffect(() => {
    if (!isPicking) return;
    app.pause();
    const stage = document.querySelector('.stage');
    const board = stage?.querySelector<HTMLElement>('canvas[tabindex]');
    board?.focus({ preventScroll: true });
    stage?.scrollIntoView({ block: 'nearest' });
    return () => {
      // A phone stays on the board, where the outcome is.
      if (document.activeElement === board) button.current?.focus({ preventScroll: true });
    };
  }, [isPicking]);
  return (
    <button
      ref={button}
      type="button"
      class="grow"
      aria-pressed={isPicking}
      onClick={() => app.grid.togglePicking(end)}
    >
      {end === 'start' ? <MapPin aria-hidden /> : <Flag aria-hidden />}
      {useWords().grid.pick[end]}
    </button>
  );
}

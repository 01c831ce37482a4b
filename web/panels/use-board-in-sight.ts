// On a phone the panels lie below the board, so what is chosen in them would happen out of sight.
import { useComputed, useSignalEffect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from './parts/context';

/** For the element that begins with the stage. Where the page does not scroll, it does nothing. */
export function useBoardInSight(): RefObject<HTMLElement | null> {
  const { workspace, playback, toolbox, settings } = useApp();
  const layout = useRef<HTMLElement>(null);

  // A tool opens with the header scrolled away, since it needs all the room under the board.
  const tool = toolbox.open.value;
  useLayoutEffect(() => {
    if (tool) layout.current?.scrollIntoView();
  }, [tool]);

  const playingCase = useComputed(() => playback.playing.value && workspace.watched.value);
  const inputSeen = useRef<unknown>(undefined);
  useSignalEffect(() => {
    if (!playingCase.value) return;
    const input = workspace.summary.peek();
    // The alert about new input comes before the cases that it could read.
    const isAlerting = input !== inputSeen.current && !!input?.fault;
    inputSeen.current = input;
    if (isAlerting) return;
    const behavior = settings.reducedMotion.peek() ? 'auto' : 'smooth';
    layout.current?.querySelector('.stage')?.scrollIntoView({ block: 'nearest', behavior });
  });
  return layout;
}

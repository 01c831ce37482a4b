// On a small screen many floors cannot all be read at once, so their canvas grows, and scrolls.
import { computed, effect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { plotsOf, reachedIn, readableHeight } from '../../../paint/panes/floor-plan';
import { useApp } from '../parts/context';
import type { PaneProps } from './use-pane';

export function useTallFloors(
  canvas: RefObject<HTMLCanvasElement | null>,
  { watched: { scene }, pane }: Pick<PaneProps, 'watched' | 'pane'>,
): void {
  const { settings, playback, toolbox } = useApp();
  useLayoutEffect(() => {
    const element = canvas.current;
    const scroller = element?.parentElement;
    if (!element || !scroller) return;
    const count = computed(() =>
      settings.isStacked.value ? (pane.value?.floors?.floors.length ?? 0) : 0,
    );
    // That of the keyboard's cursor, or of the state on show, or else the newest.
    const inFocus = computed(() => {
      const { marked, floors = [] } = pane.value?.floors ?? {};
      // Not the pointer's, or the floors would scroll away from under it.
      const pointed = toolbox.hoveredFloor.value;
      if (pointed !== undefined && element.matches(':focus-visible')) return pointed;
      return (
        marked ?? floors.filter((each) => reachedIn(scene, each) <= playback.layer.value).length - 1
      );
    });
    const arrange = (): void => {
      const width = element.clientWidth;
      element.style.minHeight = `${String(readableHeight(scene, count.value, width))}px`;
      const plot = plotsOf(scene, count.value, { width, height: element.clientHeight })[
        inFocus.value
      ];
      if (!plot) return;
      // Its name stays in sight, even where all of it cannot.
      const above = Math.max(3 * plot.textSize, (scroller.clientHeight - plot.height) / 2);
      scroller.scrollTop = plot.top - above;
    };
    const observer = new ResizeObserver(arrange);
    observer.observe(scroller);
    const stop = effect(arrange);
    return () => {
      stop();
      observer.disconnect();
    };
  }, [scene, pane]);
}

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For the title of a view that replaces another: scrolls to it, and gives it any lost focus. */
export function useArrival(): RefObject<HTMLHeadingElement | null> {
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    title.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    // The button that led here is gone, and has taken the keyboard's place with it.
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, []);
  return title;
}

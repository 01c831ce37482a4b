import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Whether an element holds a match for a selector: :has(), for the browsers that lack it. */
export function useHolds<Holder extends Element>(
  selector: string,
): [RefObject<Holder | null>, boolean] {
  const holder = useRef<Holder>(null);
  const [holds, setHolds] = useState(false);
  useLayoutEffect(() => {
    const look = (): void => setHolds(!!holder.current?.querySelector(selector));
    const observer = new MutationObserver(look);
    if (holder.current) observer.observe(holder.current, { childList: true, subtree: true });
    look();
    return () => observer.disconnect();
  }, [selector]);
  return [holder, holds];
}

// Keeps a canvas painted: sharp on dense screens, and at most once a frame.
import { computed } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface CanvasSize {
  width: number;
  height: number;
}

/** One that returns false has more to do, and is called again in the next frame. */
export type Painter = (context: CanvasRenderingContext2D, size: CanvasSize) => unknown;

function keepPainted(canvas: HTMLCanvasElement, prepare: () => Painter): () => void {
  const context = canvas.getContext('2d');
  let size: CanvasSize = { width: 0, height: 0 };
  const painter = computed(prepare);

  const paint = (): void => {
    const { width, height } = size;
    if (!context || width === 0 || height === 0) return;
    const across = Math.round(width * devicePixelRatio);
    const down = Math.round(height * devicePixelRatio);
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    if (painter.peek()(context, size) === false) paintSoon();
  };

  let request = 0;
  const paintSoon = (): void => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      paint();
    });
  };
  const stop = painter.subscribe(paintSoon);
  // Observers run after frame callbacks, so a resize paints at once rather than a frame late.
  const observer = new ResizeObserver(() => {
    size = { width: canvas.clientWidth, height: canvas.clientHeight };
    paint();
  });
  observer.observe(canvas);

  return () => {
    stop();
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}

/** `prepare` reads the signals that the painting depends on, and returns what paints it. */
export function usePainting(
  prepare: () => Painter,
  inputs: unknown[] = [],
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => (canvas.current ? keepPainted(canvas.current, prepare) : undefined),
    inputs,
  );
  return canvas;
}

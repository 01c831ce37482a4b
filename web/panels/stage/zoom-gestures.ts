// The wheel, a drag and a pinch on a large board or the map.
import { mean } from 'd3-array';
import type { Camera } from '../../model/camera';

type Point = [x: number, y: number];

// By a wheel event's unit: a pixel, a line or a page.
const doublingsPerUnit = [0.002, 0.05, 1];
// A pinch on a touchpad comes as small turns of the wheel, with Ctrl held.
const touchpadGain = 10;

/** The middle of the pointers that are down, and how far they lie from it. */
function gripOf(points: Point[]): { x: number; y: number; spread: number } {
  const [x = 0, y = 0] = [mean(points, ([x]) => x), mean(points, ([, y]) => y)];
  return { x, y, spread: mean(points, (point) => Math.hypot(point[0] - x, point[1] - y)) ?? 0 };
}

export function listenForZoom(
  canvas: HTMLCanvasElement,
  camera: Pick<Camera, 'pan' | 'zoomAbout'>,
  /** One finger scrolls the page until there is something to pan, and a tool may have its own use for it. */
  mayDrag: () => boolean,
): () => void {
  const pointers = new Map<number, Point>();
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, listener, { signal: listening.signal, passive: false });

  on('wheel', (event) => {
    const { deltaY, deltaMode, ctrlKey, offsetX, offsetY } = event;
    const doublings = -deltaY * (doublingsPerUnit[deltaMode] ?? 0) * (ctrlKey ? touchpadGain : 1);
    event.preventDefault();
    camera.zoomAbout(2 ** doublings, offsetX, offsetY);
  });
  on('pointerdown', ({ pointerId, button, offsetX, offsetY }) => {
    if (button !== 0) return;
    pointers.set(pointerId, [offsetX, offsetY]);
    if (mayDrag()) canvas.setPointerCapture(pointerId);
  });
  on('pointermove', ({ pointerId, pointerType, buttons, offsetX, offsetY }) => {
    // A menu or another window may have swallowed the button's release.
    if (pointerType === 'mouse' && buttons === 0) pointers.delete(pointerId);
    if (!pointers.has(pointerId)) return;
    const before = gripOf([...pointers.values()]);
    pointers.set(pointerId, [offsetX, offsetY]);
    const { x, y, spread } = gripOf([...pointers.values()]);
    if (pointers.size === 1 && !mayDrag()) return;
    if (before.spread > 0 && spread > 0)
      camera.zoomAbout(spread / before.spread, before.x, before.y);
    camera.pan(x - before.x, y - before.y);
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const)
    on(type, ({ pointerId }) => pointers.delete(pointerId));
  // Or the browser would take two fingers for a scroll, and cancel them.
  on('touchmove', (event) => {
    if (event.touches.length > 1 && event.cancelable) event.preventDefault();
  });
  return () => listening.abort();
}

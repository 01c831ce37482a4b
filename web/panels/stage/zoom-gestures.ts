// The wheel, a drag and a pinch on a large board or the map.
import { select } from 'd3-selection';
import { zoom, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import type { Camera } from '../../model/camera';

export function listenForZoom(
  canvas: HTMLCanvasElement,
  camera: Pick<Camera, 'pan' | 'zoomAbout'>,
  /** One finger scrolls the page until there is something to pan, and a tool may have its own use for it. */
  mayDrag: () => boolean,
): () => void {
  let before = zoomTransform(canvas);
  const gestures = zoom<HTMLCanvasElement, unknown>()
    .filter((event: MouseEvent | TouchEvent) => {
      if (event.type === 'wheel' || ('touches' in event && event.touches.length > 1)) return true;
      return event.type !== 'dblclick' && mayDrag();
    })
    .on('zoom', ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      // The camera has limits of its own, so only the change is passed on: about the point that it leaves in place.
      const scale = transform.k / before.k;
      const [x, y] = [transform.x - before.x * scale, transform.y - before.y * scale];
      if (Math.abs(scale - 1) < 1e-6) camera.pan(x, y);
      else camera.zoomAbout(scale, x / (1 - scale), y / (1 - scale));
      before = transform;
    });
  select(canvas).call(gestures);
  return () => select(canvas).on('.zoom', null);
}

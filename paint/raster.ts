// An image with a pixel for each cell of a board.
import type { Pen } from './pen';
import type { Size } from './viewport';

/** The colour that a small drawing has from far away, as a pixel. */
export function pixelOf(
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
  side = 1,
): number {
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  if (!context) return 0;
  draw(context);
  const { data } = context.getImageData(0, 0, side, side);
  const mean = Uint8ClampedArray.from([0, 1, 2, 3], (channel) => {
    let sum = 0;
    for (let at = channel; at < data.length; at += 4) sum += data[at] ?? 0;
    return sum / side ** 2;
  });
  return new Uint32Array(mean.buffer)[0] ?? 0;
}

const solidPixels = new Map<string, number>();

export function solidPixel(colour: string): number {
  let pixel = solidPixels.get(colour);
  if (pixel === undefined) {
    pixel = pixelOf((context) => {
      context.fillStyle = colour;
      context.fillRect(0, 0, 1, 1);
    });
    solidPixels.set(colour, pixel);
  }
  return pixel;
}

export class Raster {
  private readonly canvas: OffscreenCanvas;
  private readonly image: ImageData;

  constructor({ rows, cols }: Size) {
    this.canvas = new OffscreenCanvas(cols, rows);
    this.image = new ImageData(cols, rows);
  }

  change(write: (pixels: Uint32Array) => void): void {
    write(new Uint32Array(this.image.data.buffer));
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }

  paint({ context, viewport: { x, y }, pitch: [across, down] }: Pen): void {
    const { width, height } = this.canvas;
    // Blending is better than dropping whole rows, and worse than sharp squares.
    context.imageSmoothingEnabled = Math.max(across, down) * context.getTransform().a < 2;
    context.drawImage(this.canvas, x, y, width * across, height * down);
  }
}

// A GIF whose frames hold only the pixels that changed, each with a palette of its own.
import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';

const keepLastFrame = 1;

export class Gif {
  private readonly encoder = GIFEncoder();
  private before: Uint32Array | undefined;

  add({ data, width, height }: ImageData, milliseconds: number): void {
    const { before } = this;
    const pixels = (this.before = new Uint32Array(data.buffer));
    // The first pixel always counts, since a palette cannot be made of nothing.
    const places = [0];
    for (let at = 1; at < pixels.length; at++) if (pixels[at] !== before?.[at]) places.push(at);

    const changed = new Uint8Array(new Uint32Array(places).map((at) => pixels[at] ?? 0).buffer);
    const palette = quantize(changed, 255);
    const unchanged = palette.length;
    const indices = new Uint8Array(pixels.length).fill(unchanged);
    applyPalette(changed, palette).forEach((index, entry) => (indices[places[entry] ?? 0] = index));
    this.encoder.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay: milliseconds,
      transparent: !!before,
      transparentIndex: unchanged,
      dispose: keepLastFrame,
    });
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: 'image/gif' });
  }
}

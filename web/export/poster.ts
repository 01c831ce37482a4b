// A picture that stands alone: one board or two, a caption, the sizes of the layers and the legend.
import type { App } from '../model/app';
import { legendOf } from '../model/legend';
import { titleOf } from '../model/picture';
import type { WatchedCase } from '../model/watched-case';
import { paintBoard } from '../../paint/board';
import { paintHistogram } from '../../paint/histogram';
import type { Picture } from '../../paint/picture';
import { paintSwatch, swatchWidths } from '../../paint/swatches';
import { themes, type Theme } from '../../paint/theme';
import { framed, snugRoom } from '../../paint/viewport';
import { joined, paintAt, textBox, wordBoxes, wrapped, type Box } from './typeset';

// In CSS pixels.
const margin = 20;
const leastWidth = 560;
const heights = { title: 48, caption: 56, histogram: 44, legendRow: 26, swatch: 16 };

export class Poster {
  readonly context: OffscreenCanvasRenderingContext2D;
  private readonly theme: Theme;
  private readonly room: { width: number; height: number };
  private readonly width: number;
  private readonly legend: Box[];

  /** `side` is about the most that a whole board may take, and `scale` the pixels to a CSS pixel. */
  constructor(
    private readonly app: App,
    private readonly watched: WatchedCase,
    side: number,
    scale: number,
  ) {
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('The browser gave no canvas.');
    this.context = context;
    this.theme = themes[app.settings.theme.value];

    const boards = app.toolbox.rival.value ? 2 : 1;
    const snug = snugRoom(watched.scene, 1.35 * side, side);
    this.room = app.camera.framing.value ? app.camera.room : snug;
    this.width = boards * Math.max(leastWidth, this.room.width + 2 * margin);
    this.legend = wrapped(context, this.legendBoxes(), 20, this.width - margin);

    const below = heights.caption + heights.histogram + this.legend.length * heights.legendRow;
    const height = (boards > 1 ? heights.title : 0) + this.room.height + below + 2 * margin;
    Object.assign(context.canvas, { width: this.width * scale, height: height * scale });
    context.scale(scale, scale);
  }

  paint(pictures: Picture[], caption: string): void {
    const { context, theme, room, width } = this;
    context.fillStyle = theme.paper;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);

    let top = margin + (pictures.length > 1 ? heights.title : 0);
    pictures.forEach((picture, place) => {
      const middle = (width * (place + 0.5)) / pictures.length;
      if (pictures.length > 1) this.centre(this.title(picture, place), middle, margin + 16, 20);
      paintAt(context, Math.round(middle - room.width / 2), top, () => this.paintFramed(picture));
    });
    top += room.height;

    const words = wordBoxes(context, caption, { size: 16, colour: theme.ink });
    this.centre(
      wrapped(context, words, 0, width - 2 * margin),
      width / 2,
      top + heights.caption / 2,
      21,
    );
    top += heights.caption;
    const share = width / pictures.length;
    pictures.forEach((picture, place) => {
      paintAt(context, place * share + margin, top, () =>
        this.paintLayers(picture, share - 2 * margin),
      );
    });
    top += heights.histogram + 10;
    this.centre(
      this.legend,
      width / 2,
      top + (this.legend.length * heights.legendRow) / 2,
      heights.legendRow,
    );
  }

  private paintFramed(picture: Picture): void {
    const { context, room } = this;
    const framing = this.app.camera.framing.value;
    if (framing) {
      context.beginPath();
      context.rect(0, 0, room.width, room.height);
      context.clip();
    }
    paintBoard(
      context,
      picture,
      this.theme,
      framed(picture.scene, framing, room.width, room.height),
    );
  }

  private paintLayers({ heat }: Picture, width: number): void {
    if (!heat) return;
    const { history, most, layer } = heat;
    paintHistogram(this.context, { width, height: heights.histogram }, this.theme, {
      history,
      most: { ...most, layerSize: Math.max(most.layerSize, history.most.layerSize) },
      layers: this.app.playback.lastLayer.value + 1,
      revealed: history.layerCount.value,
      shown: layer,
    });
  }

  private title(picture: Picture, place: number): Box[] {
    const { context, theme } = this;
    const [name, counts] = titleOf(this.app, picture, place, true);
    return [
      textBox(context, name, { size: 14, colour: theme.ink, weight: 650 }),
      textBox(context, counts, { size: 13, colour: theme.softInk }),
    ];
  }

  private legendBoxes(): Box[] {
    const { app, context, theme, watched } = this;
    const scale = app.settings.words.value.legend.scales[app.settings.preferences.value.colourBy];
    const text = (words: string): Box =>
      textBox(context, words, { size: 13, colour: theme.softInk });
    return legendOf(app, watched).map(({ swatch, label, low, high = '' }) => {
      const picture: Box = {
        width: swatchWidths[swatch] * heights.swatch,
        paint() {
          context.translate(0, -heights.swatch / 2);
          paintSwatch(context, swatch, theme, watched.view, heights.swatch);
        },
      };
      const boxes = low
        ? [text(`${label} ${scale}`), text(low), picture, text(high)]
        : [picture, text(label)];
      return joined(context, boxes, 6);
    });
  }

  private centre(rows: Box[], x: number, y: number, pitch: number): void {
    rows.forEach(({ width, paint }, row) => {
      paintAt(this.context, x - width / 2, y + (row - (rows.length - 1) / 2) * pitch, paint);
    });
  }
}

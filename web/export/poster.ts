// A picture that stands alone: one board or two, a caption, the sizes of the layers and the legend.
import type { App } from '../model/app';
import { legendOf } from '../model/legend';
import { titleOf } from '../model/picture';
import type { WatchedCase } from '../model/watched-case';
import { paintBoard } from '../paint/board';
import { paintHistogram } from '../paint/histogram';
import type { Picture } from '../paint/picture';
import { paintSwatch, swatchWidths } from '../paint/swatches';
import { themes, type Theme } from '../paint/theme';
import { fit, framed } from '../paint/viewport';
import { viewOf } from '../puzzles';
import { joined, paintAt, textBox, wordBoxes, wrapped, type Box } from './typeset';

// In CSS pixels.
const margin = 20;
const leastWidth = 560;
const heights = { title: 34, caption: 56, histogram: 44, legendRow: 26, swatch: 16 };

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
    const { cell } = fit(watched.scene, 1.35 * side, side);
    const snug = {
      width: Math.ceil(watched.scene.cols * cell),
      height: Math.ceil(watched.scene.rows * cell),
    };
    this.room = app.camera.framing.value ? app.camera.room : snug;
    this.width = Math.max(leastWidth, boards * (this.room.width + 2 * margin));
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
      if (pictures.length > 1) this.centre([this.title(picture, place)], middle, margin + 10, 0);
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
    paintAt(context, margin, top, () => this.paintLayers(pictures[0]));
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

  private paintLayers(picture: Picture | undefined): void {
    if (!picture?.heat) return;
    const { history, most, layer } = picture.heat;
    const layers = history.layerCount.value;
    const size = { width: this.width - 2 * margin, height: heights.histogram };
    paintHistogram(this.context, size, this.theme, {
      history,
      most,
      layers,
      revealed: layers,
      shown: layer,
    });
  }

  private title(picture: Picture, place: number): Box {
    const [name, counts] = titleOf(this.app, picture, place);
    const style = { size: 15, colour: this.theme.ink };
    const boxes = [
      textBox(this.context, name, { ...style, weight: 650 }),
      textBox(this.context, counts, style),
    ];
    return joined(this.context, boxes, 10);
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
          paintSwatch(context, swatch, theme, viewOf(watched.puzzle), heights.swatch);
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

// A picture that stands alone: one pane or two, a caption, the sizes of the layers and the legend.
import type { App } from '../model/app';
import { isFetching, noteOn, panesOf, placesOf, type Place } from '../model/panes';
import { legendOf, type LegendEntry } from '../model/panes/legend';
import type { WatchedCase } from '../model/watched-case';
import { paintHistogram } from '../../paint/histogram';
import type { Room } from '../../paint/map/dial';
import { Dust } from '../../paint/map/dust';
import { paintPane, type Pane } from '../../paint/panes/pane';
import type { Picture } from '../../paint/picture';
import { paintSwatch, widthOf } from '../../paint/swatches';
import { themes, type Theme } from '../../paint/theme';
import { snugRoom } from '../../paint/viewport';
import { joined, paintAt, textBox, wordBoxes, wrapped, type Box } from './typeset';

// In CSS pixels.
const margin = 20;
const leastWidth = 560;
const heights = { title: 48, caption: 56, histogram: 44, legendRow: 26, swatch: 16 };

export class Poster {
  readonly context: OffscreenCanvasRenderingContext2D;
  private readonly theme: Theme;
  private readonly rooms: Room[];
  private readonly height: number;
  private readonly hasTitles: boolean;
  private readonly dusts: Dust[] = [];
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

    const places = placesOf(app);
    this.rooms = places.map((place) => this.roomFor(place, side));
    this.hasTitles = !!app.toolbox.rival.value;
    this.width =
      places.length * Math.max(leastWidth, ...this.rooms.map(({ width }) => width + 2 * margin));
    this.height = Math.max(...this.rooms.map(({ height }) => height));
    const notes = places
      .flatMap((place) => noteOn(app, watched, place) ?? [])
      .map((label) => [{ label }]);
    this.legend = [...legendOf(app, watched), ...notes].flatMap((entries) =>
      wrapped(
        context,
        entries.map((entry) => this.legendBox(entry)),
        20,
        this.width - margin,
      ),
    );
    const below = heights.caption + heights.histogram + this.legend.length * heights.legendRow;
    const height = (this.hasTitles ? heights.title : 0) + this.height + below + 2 * margin;
    Object.assign(context.canvas, { width: this.width * scale, height: height * scale });
    context.scale(scale, scale);
  }

  /** Goes over it until the map is finished, and has the states that it asked the worker for. */
  async paint(pictures: Picture[], caption: string): Promise<void> {
    const { app, watched } = this;
    // A case that has left the board gets no more answers.
    while (app.watched === watched) {
      const isFinished = this.paintOnce(panesOf(app, watched, pictures), pictures, caption);
      if (isFinished && !isFetching(app, watched)) return;
      do await new Promise((resolve) => setTimeout(resolve));
      while (isFetching(app, watched) && app.watched === watched);
    }
  }

  /** A view that is zoomed in keeps the room that it has on the page. */
  private roomFor({ view }: Place, side: number): Room {
    const {
      app: { camera },
      watched: { mapCamera, scene },
    } = this;
    if (view === 'board' && !this.watched.drawing)
      return camera.framing.value ? camera.room : snugRoom(scene, 1.35 * side, side);
    if (view !== 'map') return { width: Math.round(1.35 * side), height: side };
    const width = Math.round(
      (this.app.look.isBeside.value || this.app.toolbox.rival.value ? 1 : 1.35) * side,
    );
    return (mapCamera.framing.value && mapCamera.subject?.room) ?? { width, height: side };
  }

  private paintOnce(panes: Pane[], pictures: Picture[], caption: string): boolean {
    const { context, theme, width } = this;
    context.fillStyle = theme.paper;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    let top = margin + (this.hasTitles ? heights.title : 0);
    const finished = panes.map((pane, place) => {
      const middle = (width * (place + 0.5)) / panes.length;
      if (this.hasTitles) this.centre(this.title(pane), middle, margin + 16, 20);
      return this.paintClipped(pane, place, middle, top);
    });
    top += this.height;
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
    return finished.every(Boolean);
  }

  private paintClipped(pane: Pane, place: number, middle: number, top: number): boolean {
    const { context } = this;
    const room = this.rooms[place] ?? { width: 0, height: 0 };
    context.save();
    context.translate(
      Math.round(middle - room.width / 2),
      top + Math.round((this.height - room.height) / 2),
    );
    context.beginPath();
    context.rect(0, 0, room.width, room.height);
    context.clip();
    const isFinished = paintPane(
      context,
      pane,
      this.theme,
      room,
      () => (this.dusts[place] ??= new Dust()),
    );
    context.restore();
    return isFinished;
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

  private title({ board, isRival }: Pane): Box[] {
    const { context, theme } = this;
    const titles = this.app.toolbox.rival.value?.titlesAt(board.heat?.layer ?? 0, true);
    const { name = '', counts = '' } = titles?.[isRival ? 1 : 0] ?? {};
    return [
      textBox(context, name, { size: 14, colour: theme.ink, weight: 650 }),
      textBox(context, counts, { size: 13, colour: theme.softInk }),
    ];
  }

  private legendBox({ swatch, label, scale, ends }: LegendEntry): Box {
    const { context, theme, watched } = this;
    const text = (words: string): Box =>
      textBox(context, words, { size: 13, colour: theme.softInk });
    const pictures = (swatch === undefined ? [] : [swatch]).map((each): Box => ({
      width: widthOf(each) * heights.swatch,
      paint() {
        context.translate(0, -heights.swatch / 2);
        paintSwatch(context, each, theme, watched.view, heights.swatch);
      },
    }));
    if (!scale) return joined(context, [...pictures, text(label)], 6);
    const [low = '', high = ''] = ends ?? [];
    return joined(
      context,
      [
        text(
          this.app.settings.words.value.input.lead(`${label} ${scale.options[scale.value] ?? ''}`),
        ),
        text(low),
        ...pictures,
        text(high),
      ],
      6,
    );
  }

  private centre(rows: Box[], x: number, y: number, pitch: number): void {
    rows.forEach(({ width, paint }, row) => {
      paintAt(this.context, x - width / 2, y + (row - (rows.length - 1) / 2) * pitch, paint);
    });
  }
}

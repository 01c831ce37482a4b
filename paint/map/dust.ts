// The map from afar. Its edges are traced once, a few milliseconds at a time, into pixels that
// remember when the search reaches them, so a frame of playback costs the same for any number of states.
import { nowhere } from '../../lib/tree/chart';
import type { Work } from '../../lib/work';
import type { Canvas2D, Point } from '../pen';
import { solidPixel } from '../raster';
import type { Theme } from '../theme';
import type { Dial } from './dial';
import { shareOf, type MapPicture } from './picture';

const sliceMs = 9;
const mostPixels = 1_000_000;

// In CSS pixels: the least width of the frontier's ring.
const leastRing = 5;

type Subject = Pick<MapPicture, 'chart' | 'times' | 'kinds' | 'litCell'>;

/** For each pixel: how much of all edges and of visited ones covers it, and from when. */
class Grains {
  readonly all: Float32Array;
  readonly visited: Float32Array;
  readonly times: Float32Array;
  readonly kinds: Uint8Array;
  /** Whether a lit state lies on it. */
  readonly lit: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const count = width * height;
    [this.all, this.visited, this.times] = [
      new Float32Array(count),
      new Float32Array(count),
      new Float32Array(count),
    ];
    [this.kinds, this.lit] = [new Uint8Array(count), new Uint8Array(count)];
  }

  clear(): void {
    for (const each of [this.all, this.visited, this.lit]) each.fill(0);
    this.times.fill(Infinity);
  }

  /** `weight` edges that lie as one, and grow out over the unit of time that ends at `time`. */
  trace(
    [fromX, fromY]: Point,
    [toX, toY]: Point,
    weight: number,
    time: number,
    kind: number,
  ): void {
    const [dx, dy] = [toX - fromX, toY - fromY];
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy))));
    const [enterX, leaveX] = spanWithin(fromX, dx, this.width - 1);
    const [enterY, leaveY] = spanWithin(fromY, dy, this.height - 1);
    const last = Math.min(1, leaveX, leaveY) * steps;
    for (
      let step = Math.max(1, Math.ceil(Math.max(enterX, enterY) * steps));
      step <= last;
      step++
    ) {
      const along = step / steps;
      const x = fromX + dx * along;
      const y = fromY + dy * along;
      const at = Math.floor(y) * this.width + Math.floor(x);
      const when = time - 1 + along;
      const right = x % 1;
      const low = y % 1;
      this.cover(at, weight * (1 - right) * (1 - low), when, kind);
      this.cover(at + 1, weight * right * (1 - low), when, kind);
      this.cover(at + this.width, weight * (1 - right) * low, when, kind);
      this.cover(at + this.width + 1, weight * right * low, when, kind);
    }
  }

  /** A dot on a lit state. */
  light([x, y]: Point, radius: number, time: number): void {
    for (
      let row = Math.max(0, Math.round(y - radius));
      row <= y + radius && row < this.height;
      row++
    ) {
      for (
        let col = Math.max(0, Math.round(x - radius));
        col <= x + radius && col < this.width;
        col++
      ) {
        if (Math.hypot(col - x, row - y) > radius) continue;
        this.cover(row * this.width + col, 4, time, 0);
        this.lit[row * this.width + col] = 1;
      }
    }
  }

  private cover(at: number, amount: number, time: number, kind: number): void {
    this.all[at] = (this.all[at] ?? 0) + amount;
    if (time === Infinity) return;
    const before = this.visited[at] ?? 0;
    this.visited[at] = before + amount;
    if (amount >= before / 2) this.kinds[at] = kind;
    if (time < (this.times[at] ?? 0)) this.times[at] = time;
  }
}

/** The part of a line, in shares of its length, that lies between 0 and `end`. */
function spanWithin(from: number, change: number, end: number): [number, number] {
  if (change === 0) return from >= 0 && from < end ? [0, 1] : [1, 0];
  const [a, b] = [-from / change, (end - 0.001 - from) / change];
  return a < b ? [a, b] : [b, a];
}

function* traceAll(
  grains: Grains,
  dial: Dial,
  scale: number,
  { chart, times, kinds, litCell }: Subject,
): Work<void> {
  const { bearings, parents, cells } = chart;
  const scaled = (radius: number, bearing = 0): Point => {
    const [x, y] = dial.pointAt(radius, bearing);
    return [x * scale - 0.5, y * scale - 0.5];
  };
  grains.clear();
  let work = 0;
  for (const [layer, [begin, end]] of dial.runsInView()) {
    if (++work % 1024 === 0) yield;
    const [inner, outer] = [dial.radiusOf(Math.max(0, layer - 1)), dial.radiusOf(layer)];
    const halfPixel = 0.5 / (2 * Math.PI * outer * scale);
    for (let node = begin, next = begin; node < end; node = next) {
      const bearing = bearings[node] ?? 0;
      // Neighbours that share their pixels are traced as one. The earliest speaks for them.
      let [time, isLit] = [nowhere, false];
      for (; next < end && (next === node || (bearings[next] ?? 0) - bearing < halfPixel); next++) {
        time = Math.min(time, times?.[next] ?? layer);
        isLit ||= cells[next] === litCell;
      }
      const [from, to] = [scaled(inner, bearings[parents[node] ?? 0]), scaled(outer, bearing)];
      const kind = (kinds?.[node] ?? 0) % 256;
      grains.trace(from, to, (next - node) * scale, time === nowhere ? Infinity : time, kind);
      if (isLit) grains.light(to, 2.2 * scale, time);
      work += next - node + 4 * (outer - inner) + 20;
      if (work > 20_000) {
        work = 0;
        yield;
      }
    }
  }
}

function colourIn(
  pixels: Uint32Array,
  grains: Grains,
  map: MapPicture,
  theme: Theme,
  band: number,
): void {
  const { now, latest, showsLater, litCell } = map;
  const bare = (colour: string): number => solidPixel(colour) & 0xffffff;
  const [later, frontier, picked] = [
    bare(theme.faintInk),
    bare(theme.frontier),
    bare(theme.picked),
  ];
  const [ramp, palette] = [theme.visited.map(bare), map.kinds && theme.kinds.map(bare)];
  const { all, visited, times, kinds, lit } = grains;
  const strength = litCell === undefined ? 255 : 80;
  for (let at = 0; at < pixels.length; at++) {
    let cover = all[at] ?? 0;
    if (cover === 0) {
      pixels[at] = 0;
      continue;
    }
    const time = times[at] ?? Infinity;
    let colour = later;
    let opacity = showsLater ? 170 : 0;
    if (time <= now) {
      cover = visited[at] ?? 0;
      opacity = lit[at] ? 255 : strength;
      if (lit[at]) colour = picked;
      else if (palette) colour = palette[(kinds[at] ?? 0) % palette.length] ?? 0;
      else if (time > now - band) colour = frontier;
      else
        colour =
          ramp[Math.round(Math.min(1, shareOf(Math.max(0, time), latest)) * (ramp.length - 1))] ??
          0;
    }
    pixels[at] = colour | (((opacity * cover) / (cover + 0.4)) << 24);
  }
}

/** What one canvas keeps from frame to frame. */
export class Dust {
  private readonly canvas = new OffscreenCanvas(1, 1);
  private grains = new Grains(1, 1);
  private image = new ImageData(1, 1);
  private traced: unknown[] = [];
  private tracing: Work<void> | undefined;
  /** What the kept image shows, and where. */
  private shown: { dial: Dial; look: string } | undefined;

  /** Lets go of the last chart, which may be large. */
  forget(): void {
    this.traced = [];
    this.tracing = this.shown = undefined;
  }

  /** Returns false while the picture is not finished. Until then the last one stands in for it. */
  paint(context: Canvas2D, dial: Dial, map: MapPicture, theme: Theme): boolean {
    const { width, height } = dial.room;
    const scale = Math.min(context.getTransform().a, Math.sqrt(mostPixels / (width * height)));
    const subject = [
      map.chart,
      map.times,
      map.kinds,
      map.litCell,
      width,
      height,
      scale,
      ...Object.values<number>({ ...dial.framing }),
    ];
    if (subject.some((each, at) => each !== this.traced[at])) {
      const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
      if (across !== this.grains.width || down !== this.grains.height)
        this.grains = new Grains(across, down);
      if (map.chart !== this.traced[0]) this.shown = undefined;
      [this.traced, this.tracing] = [subject, traceAll(this.grains, dial, scale, map)];
    }
    const wasTracing = !!this.tracing;
    for (
      const deadline = performance.now() + sliceMs;
      this.tracing && performance.now() < deadline;
    ) {
      if (this.tracing.next().done) this.tracing = undefined;
    }
    const look = [map.now, map.latest, map.showsLater, theme.name].join();
    if (!this.tracing && (wasTracing || look !== this.shown?.look)) {
      this.colour(map, theme, map.times ? 1 : Math.max(1, leastRing / dial.framing.gap));
      this.shown = { dial, look };
    }
    if (this.shown) this.place(context, this.shown.dial, dial);
    return !this.tracing;
  }

  private colour(map: MapPicture, theme: Theme, band: number): void {
    const { width, height } = this.grains;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    colourIn(new Uint32Array(this.image.data.buffer), this.grains, map, theme, band);
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }

  private place(context: Canvas2D, before: Dial, now: Dial): void {
    if (before.framing.turn !== now.framing.turn) return;
    const last = now.chart.ends.length;
    const scale = now.radiusOf(last) / before.radiusOf(last);
    const [x, y] = [
      now.centre[0] - before.centre[0] * scale,
      now.centre[1] - before.centre[1] * scale,
    ];
    context.drawImage(this.canvas, x, y, before.room.width * scale, before.room.height * scale);
  }
}

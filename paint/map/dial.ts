// Where the map's nodes lie on a canvas. A zoom moves the rings apart until small boards fit between
// them. From there on it opens a hole in the middle instead, which spreads each ring's nodes and
// keeps parents in sight of their children.
import { bisectLeft } from 'd3-array';
import {
  childrenOf,
  elbowRoomOf,
  firstRingOf,
  layerOf,
  nearestIn,
  runOf,
  type Bounds,
  type Chart,
  type Run,
} from '../../lib/tree/chart';
import type { Point } from '../pen';

/** In CSS pixels: the centre from the canvas's middle, the gap between rings, and the hole's radius. */
export interface MapFraming {
  x: number;
  y: number;
  gap: number;
  hole: number;
  /** The bearing that points down. */
  turn: number;
}

export interface Room {
  width: number;
  height: number;
}

const fullTurn = 2 * Math.PI;
const margin = 12;
const widestGap = 150;
const closeRoom = 112;

export class Dial {
  readonly framing: MapFraming;
  readonly centre: Point;

  private readonly firstRing: number;
  private readonly wholeGap: number;

  constructor(
    readonly chart: Chart,
    /** What the whole map has room for. */
    bounds: Bounds,
    readonly room: Room,
    framing?: MapFraming,
  ) {
    this.firstRing = firstRingOf(chart);
    const { left, right, up, down } = bounds;
    // The outermost nodes need room too, where they are large.
    const fitting = (side: number, rings: number): number =>
      Math.max(margin, side - 2 * margin) / (rings + 0.6);
    const gap = Math.min(
      widestGap,
      fitting(room.width, left + right),
      fitting(room.height, up + down),
    );
    this.wholeGap = gap;
    this.framing = framing ?? {
      x: ((left - right) * gap) / 2,
      y: ((up - down) * gap) / 2,
      gap,
      hole: 0,
      turn: 0.5,
    };
    this.centre = [room.width / 2 + this.framing.x, room.height / 2 + this.framing.y];
  }

  get isClose(): boolean {
    return this.framing.gap >= widestGap;
  }

  radiusOf(layer: number): number {
    const ring = layer + this.firstRing;
    return ring === 0 ? 0 : this.framing.hole + ring * this.framing.gap;
  }

  pointAt(radius: number, bearing: number): Point {
    const angle = fullTurn * (bearing - this.framing.turn);
    return [this.centre[0] + radius * Math.sin(angle), this.centre[1] + radius * Math.cos(angle)];
  }

  pointOf(node: number, layer = layerOf(this.chart, node)): Point {
    return this.pointAt(this.radiusOf(layer), this.chart.bearings[node] ?? 0);
  }

  /** The side of the square that a node has to itself. */
  sizeOf(node: number): number {
    const radius = this.radiusOf(layerOf(this.chart, node));
    const along = radius === 0 ? Infinity : fullTurn * radius * elbowRoomOf(this.chart, node);
    return Math.min(0.62 * this.framing.gap, 0.8 * along);
  }

  /** Of the first `layers` layers. */
  nearest(point: Point, layers = this.chart.ends.length): { node: number; distance: number } {
    const { layer, bearing } = this.polarOf(point);
    const last = Math.min(layers, this.chart.ends.length) - 1;
    const stride = Math.max(1, Math.floor(2 / this.framing.gap));
    let best = { node: 0, distance: Infinity };
    for (let step = -4; step <= 4; step++) {
      const ring = Math.max(0, Math.min(last, Math.round(layer) + step * stride));
      const node = nearestIn(this.chart, ring, bearing);
      const [x, y] = this.pointOf(node, ring);
      const distance = Math.hypot(x - point[0], y - point[1]);
      if (distance < best.distance) best = { node, distance };
    }
    return best;
  }

  /** Layer by layer, the nodes that are in view or whose edges may be. */
  *runsInView(): Generator<[layer: number, run: Run]> {
    const { chart, centre } = this;
    const { width, height } = this.room;
    const pad = Math.min(widestGap / 2, this.framing.gap);
    const corners = [-pad, width + pad].flatMap((x) =>
      [-pad, height + pad].map((y) => this.polarOf([x, y])),
    );
    const within = (at: number, end: number): number => Math.max(-pad, Math.min(at, end + pad));
    const nearest = this.polarOf([within(centre[0], width), within(centre[1], height)]);
    const turnsFromNearest = corners.map(
      ({ bearing }) => ((bearing - nearest.bearing + 1.5) % 1) - 0.5,
    );
    const [from, to] = [Math.min(...turnsFromNearest), Math.max(...turnsFromNearest)];
    const windows = [-1, 0, 1].map(
      (lap) => [nearest.bearing + from + lap, nearest.bearing + to + lap] as const,
    );
    const inWindow = (layer: number, [least, most]: readonly [number, number]): Run => {
      const [begin, end] = runOf(chart, layer);
      return [
        bisectLeft(chart.bearings, least, begin, end),
        bisectLeft(chart.bearings, most, begin, end),
      ];
    };
    const last = Math.min(
      chart.ends.length - 1,
      Math.max(0, Math.ceil(Math.max(...corners.map(({ layer }) => layer)))),
    );
    for (let layer = Math.max(0, Math.floor(nearest.layer)); layer <= last; layer++) {
      if (nearest.radius === 0 || (layer === 0 && this.firstRing === 0)) {
        yield [layer, runOf(chart, layer)];
        continue;
      }
      for (const window of windows) {
        if (window[1] < 0 || window[0] > 1) continue;
        const [own, above] = [inWindow(layer, window), inWindow(Math.max(0, layer - 1), window)];
        const below = layer > 0 && above[0] < above[1] ? childrenOf(chart, above) : own;
        yield [layer, [Math.min(own[0], below[0]), Math.max(own[1], below[1])]];
      }
    }
  }

  /** Zoomed about a point, no closer than the nodes there need. Nothing once the whole is in view. */
  zoomed(factor: number, point: Point): MapFraming | undefined {
    const { gap, hole, turn } = this.framing;
    const { node } = this.nearest(point);
    const ring = Math.max(1, layerOf(this.chart, node) + this.firstRing);
    const closest = Math.max(hole + ring * gap, this.closeRadiusOf(node));
    const radius = Math.min((hole + ring * gap) * factor, closest);
    const next = {
      gap: Math.min(widestGap, radius / ring),
      hole: Math.max(0, radius - ring * widestGap),
      turn,
    };
    if (next.hole === 0 && next.gap <= this.wholeGap * 1.001) return undefined;
    const { layer, bearing, radius: before } = this.polarOf(point);
    const rings = layer + this.firstRing;
    const after =
      rings >= 1 ? next.hole + rings * next.gap : (before * (next.hole + next.gap)) / (hole + gap);
    return this.placing(next, after, bearing, point);
  }

  panned(across: number, down: number): MapFraming {
    const [x, y] = [this.framing.x + across, this.framing.y + down];
    // The middle of the canvas stays on the map.
    const pull = Math.min(1, this.radiusOf(this.chart.ends.length) / Math.hypot(x, y));
    return { ...this.framing, x: x * pull, y: y * pull };
  }

  /** With a node in the middle, as a small board, and its children below it. */
  closeUp(node: number): MapFraming {
    const ring = layerOf(this.chart, node) + this.firstRing;
    const hole = ring === 0 ? 0 : this.closeRadiusOf(node) - ring * widestGap;
    const turn = this.chart.bearings[node] ?? 0;
    const middle: Point = [this.room.width / 2, this.room.height / 2];
    return this.placing(
      { gap: widestGap, hole, turn },
      ring && hole + ring * widestGap,
      turn,
      middle,
    );
  }

  private closeRadiusOf(node: number): number {
    const ring = Math.max(1, layerOf(this.chart, node) + this.firstRing);
    const [begin, end] = childrenOf(this.chart, [node, node + 1]);
    const family = [node, ...(begin < end ? [begin, end - 1] : [])];
    const tightest = Math.min(...family.map((each) => elbowRoomOf(this.chart, each)));
    return Math.max(ring * widestGap, closeRoom / (fullTurn * tightest));
  }

  /** The framing that puts the place at that radius and bearing on a point of the canvas. */
  private placing(
    shape: Omit<MapFraming, 'x' | 'y'>,
    radius: number,
    bearing: number,
    [x, y]: Point,
  ): MapFraming {
    const angle = fullTurn * (bearing - shape.turn);
    return {
      ...shape,
      x: x - this.room.width / 2 - radius * Math.sin(angle),
      y: y - this.room.height / 2 - radius * Math.cos(angle),
    };
  }

  private polarOf([x, y]: Point): { radius: number; layer: number; bearing: number } {
    const { gap, hole, turn } = this.framing;
    const [across, down] = [x - this.centre[0], y - this.centre[1]];
    const radius = Math.hypot(across, down);
    const bearing = (Math.atan2(across, down) / fullTurn + turn + 1) % 1;
    return { radius, layer: (radius - hole) / gap - this.firstRing, bearing };
  }
}

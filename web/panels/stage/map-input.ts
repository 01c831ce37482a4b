// Turns the pointer and the keyboard on the map into intents.
import type { TargetedEvent } from 'preact';
import { besideIn, childrenOf, layerOf } from '../../../lib/tree/chart';
import { timeOf, type MapPicture } from '../../../paint/map/picture';
import type { App } from '../../model/app';
import { arrowKeys, type Direction } from '../../model/directions';
import { chartsOf } from '../../model/panes/map';
import { longestTap, type PaneProps } from './use-pane';

type OnCanvas<Happening extends Event> = TargetedEvent<HTMLCanvasElement, Happening>;

// In pixels: how far from a node the pointer may be.
const reach = 16;

/** Up is the parent, and down a child: the one on the route, if any is. */
function neighbourOf(
  { chart, showsLater }: MapPicture,
  node: number,
  direction: Direction,
): number {
  if (direction === 'U') return chart.parents[node] ?? node;
  if (direction !== 'D') return besideIn(chart, node, direction === 'R' ? 1 : -1);
  const [first, end] = childrenOf(chart, [node, node + 1]);
  const onRoute = showsLater ? chart.route[layerOf(chart, node) + 1] : undefined;
  if (onRoute !== undefined && onRoute >= first && onRoute < end) return onRoute;
  return first < end ? first : node;
}

export function mapHandlers(app: App, { watched, pane, isRival }: PaneProps) {
  const camera = watched.mapCamera;
  const { pointed } = camera;
  let press: { x: number; y: number } | undefined;

  /** Two maps share the camera, which takes its measure from the one in use. */
  function aim({
    clientWidth: width,
    clientHeight: height,
  }: HTMLCanvasElement): MapPicture | undefined {
    const map = pane.peek()?.map;
    if (map) camera.subject = { chart: map.chart, bounds: map.bounds, room: { width, height } };
    return map;
  }

  function point(map: MapPicture, node: number | undefined): void {
    const isHidden = node === undefined || (!map.showsLater && timeOf(map, node) > map.now);
    if (isHidden) pointed.value = undefined;
    else if (node !== map.pointed) pointed.value = { node, chart: map.chart, isRival };
  }

  function pointAt({ currentTarget, offsetX, offsetY }: OnCanvas<PointerEvent>): void {
    const [map, dial] = [aim(currentTarget), camera.dial];
    if (!map || !dial) return;
    const { node, distance } = dial.nearest([offsetX, offsetY]);
    point(map, distance <= Math.max(reach, 0.7 * dial.sizeOf(node)) ? node : undefined);
  }

  async function pick(): Promise<void> {
    const node = pointed.value?.node;
    const charts = chartsOf(app, watched, isRival);
    if (node === undefined) return;
    if (!charts.junctions.get(node)) await charts.junctions.settled;
    const state = charts.junctions.get(node)?.state;
    if (state) app.pick(state);
  }

  return {
    onPointerDown(event: OnCanvas<PointerEvent>): void {
      aim(event.currentTarget);
      press =
        event.button === 0 && event.isPrimary ? { x: event.clientX, y: event.clientY } : undefined;
    },
    onPointerMove(event: OnCanvas<PointerEvent>): void {
      if (event.pointerType !== 'touch' && event.buttons === 0) pointAt(event);
    },
    onPointerUp(event: OnCanvas<PointerEvent>): void {
      const isTap =
        press && Math.hypot(event.clientX - press.x, event.clientY - press.y) <= longestTap;
      press = undefined;
      if (!isTap) return;
      pointAt(event);
      if (pointed.value) void pick();
      else if (app.canInspect) watched.selection.clear();
      // A finger has no way to stop pointing, unless pointing is all that it can do here.
      if (event.pointerType === 'touch' && app.canInspect) pointed.value = undefined;
    },
    onPointerLeave({ pointerType }: PointerEvent): void {
      if (pointerType !== 'touch') pointed.value = undefined;
    },
    onBlur: (): undefined => (pointed.value = undefined),
    onKeyDown(event: OnCanvas<KeyboardEvent>): void {
      const [map, direction] = [aim(event.currentTarget), arrowKeys[event.key]];
      if (map && direction) {
        const next =
          map.pointed === undefined ? (map.marked ?? 0) : neighbourOf(map, map.pointed, direction);
        if (map.showsLater || timeOf(map, next) <= map.now) point(map, next);
        camera.follow(pointed.value?.node);
      } else if (event.key === 'Enter' && pointed.value) {
        void pick();
        pointed.value = undefined;
      } else {
        return;
      }
      event.preventDefault();
    },
  };
}

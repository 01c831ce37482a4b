// Everything that a painting of the map depends on, besides its theme and its size.
import type { Junction, Way } from '../../lib/engine';
import { layerOf, type Bounds, type Chart } from '../../lib/tree/chart';
import type { Picture } from '../picture';
import type { MapFraming } from './dial';

export interface MapPicture {
  chart: Chart;
  /** What the whole map has room for. */
  bounds: Bounds;
  framing: MapFraming | undefined;
  /** When each node is visited, where that is not in its own layer. */
  times: Uint32Array | undefined;
  /** The layer on show, with a fraction while it grows, and the top of the colour scale. */
  now: number;
  latest: number;
  /** Whether the states that are still to come are drawn, in grey. */
  showsLater: boolean;
  /** A number for each node's colour, in place of its time. */
  kinds: Uint32Array | undefined;
  /** The cell whose states are lit. */
  litCell: number | undefined;
  route: { nodes: Uint32Array; drawn: number } | undefined;
  goal: number | undefined;
  /** The node of the state on show, and the node under the pointer. */
  marked: number | undefined;
  pointed: number | undefined;
  showsSeenMoves: boolean;
  /** The state in a corner, where no board stands beside the map. */
  inset: Picture | undefined;
  ways: Way[];
  /** Nothing until it has been fetched. */
  junctionAt(node: number): Junction | undefined;
  nameOfLayer(layer: number): string;
}

export const timeOf = (
  { chart, times }: Pick<MapPicture, 'chart' | 'times'>,
  node: number,
): number => times?.[node] ?? layerOf(chart, node);

/** A place on the visited scale. Its pale end would be lost in a thin line. */
export const shareOf = (time: number, latest: number): number =>
  0.2 + (0.8 * time) / Math.max(1, latest);

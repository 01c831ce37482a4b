// Where the nodes of a small graph or the points of a line are drawn.
import { range } from 'd3-array';
import type { Scene } from '../../lib/engine';
import type { Drawing } from '../../paint/placing';
import type { PuzzleView } from '../../paint/view';

/** Nothing where the states are better shown on their sheet. */
export async function drawingOf(
  shape: PuzzleView['drawnAs'],
  scene: Scene,
  ends: Uint32Array,
): Promise<Drawing | undefined> {
  const count = scene.scenery.trimEnd().length;
  const links = range(0, ends.length, 2).map((end): [number, number] => [
    ends[end] ?? 0,
    ends[end + 1] ?? 0,
  ]);
  if (shape === 'line' && scene.rows === 1) return { count, links };
  if (shape !== 'graph') return undefined;
  // The page says by itself that a part is missing.
  const spots = (await import('./graph-layout').catch(() => undefined))?.layOut(count, links);
  return spots && { count, links, spots };
}

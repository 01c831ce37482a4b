// The tree in pixels, and the way that arrow keys move through it.
import { extent, max } from 'd3-array';
import type { TreeNode } from '../../model/tools/tree';

export const nodeWidth = 84;
const pitch = { x: 94, y: 128 };

export const placeOf = ({ x, state }: TreeNode): [x: number, y: number] => [
  x * pitch.x,
  state.layer * pitch.y,
];

export function boundsOf(nodes: TreeNode[]): { centre: [number, number]; size: [number, number] } {
  const [left = 0, right = 0] = extent(nodes, (node) => placeOf(node)[0]);
  const bottom = max(nodes, (node) => placeOf(node)[1]) ?? 0;
  return {
    centre: [(left + right) / 2, bottom / 2],
    size: [right - left + 3 * pitch.x, bottom + 1.5 * pitch.y],
  };
}

/** An SVG path. One that leads back up bows to the side, clear of the edge that came down. */
export function edgeBetween(from: TreeNode, to: TreeNode): string {
  const [x1, y1] = placeOf(from);
  const [x2, y2] = placeOf(to);
  const middle = (y1 + y2) / 2;
  const bends = y2 > y1 ? [x1, middle, x2, middle] : [x1 + 60, middle + 20, x2 + 60, middle - 20];
  return `M${[x1, y1].join()}C${[...bends, x2, y2].join()}`;
}

export function neighbourInTree(nodes: TreeNode[], at: number, key: string): number | undefined {
  const inRow = (other: number): number | undefined =>
    nodes[other]?.state.layer === nodes[at]?.state.layer ? other : undefined;
  if (key === 'ArrowLeft') return inRow(at - 1);
  if (key === 'ArrowRight') return inRow(at + 1);
  if (key === 'ArrowUp') return nodes[at]?.parent;
  const child = nodes.findIndex(({ parent }) => parent === at);
  return child < 0 ? undefined : child;
}

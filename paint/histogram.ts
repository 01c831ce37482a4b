// The seek bar: a bar for each layer's size or, where layers outnumber pixels, for the largest of
// each few.
import type { History } from '../lib/history';
import { layerColour } from './heat';
import type { Canvas2D } from './pen';
import type { Theme } from './theme';

const leastBar = 3;

export interface Histogram {
  history: History;
  /** The layers that the width is shared among, and how many of them may be seen. */
  layers: number;
  revealed: number;
  shown: number;
  /** The size that fills the height, and the top of the colour scale. */
  most: History['most'];
}

export function paintHistogram(
  context: Canvas2D,
  { width, height }: { width: number; height: number },
  theme: Theme,
  { history, layers, revealed, shown, most }: Histogram,
): void {
  const bars = Math.min(layers, Math.floor(width / 2));
  const pitch = width / bars;
  const gap = pitch >= 4 ? Math.min(3, pitch / 5) : 0;
  for (let bar = 0; bar < bars; bar++) {
    const first = Math.floor((bar * layers) / bars);
    const end = Math.min(revealed, Math.floor(((bar + 1) * layers) / bars));
    if (first >= end) break;
    let size = 0;
    for (let layer = first; layer < end; layer++) size = Math.max(size, history.sizes[layer] ?? 0);
    const tall = leastBar + (height - leastBar) * Math.min(1, size / most.layerSize);
    const left = bar * pitch + gap / 2;
    const wide = gap ? pitch - gap : pitch + 0.5;
    const fill = (colour: string, top: number): void => {
      context.fillStyle = colour;
      context.beginPath();
      context.roundRect(left, top, wide, height - top, gap);
      context.fill();
    };
    if (shown >= first && shown < end) {
      fill(`${theme.frontier}44`, 0);
      fill(theme.frontier, height - tall);
    } else {
      fill(first > shown ? theme.faintInk : layerColour(theme, most, first), height - tall);
    }
  }
}

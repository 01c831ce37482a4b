// What a legend says, on the page and in exports.
import type { Swatch } from '../../paint/swatches';
import type { App } from './app';
import type { WatchedCase } from './watched-case';

export interface LegendEntry {
  swatch: Swatch;
  label: string;
  /** The two ends of a scale. */
  low?: string;
  high?: string;
}

export function legendOf(
  { settings, presenting, toolbox }: App,
  { history, view, answer, isStateACell }: WatchedCase,
): LegendEntry[] {
  const { legend: words, number } = settings.words.value;
  const { most, layerCount } = history;
  const [low, high] =
    settings.preferences.value.colourBy === 'layer' ? [0, most.firstLayer] : [1, most.onCell];
  // The top of the scale would give the answer away.
  const showsHigh = layerCount.value > 0 && !presenting.value;
  const countsStates = !isStateACell || (toolbox.rival.value?.history.most.onCell ?? 0) > 1;
  const entries: LegendEntry[] = [
    { swatch: 'frontier', label: words.frontier },
    {
      swatch: 'visited',
      label: words.visited,
      low: number(low),
      high: showsHigh ? number(high) : '',
    },
  ];
  const numbers = [isStateACell && words.distance, countsStates && words.count].filter(Boolean);
  entries.push({ swatch: 'count', label: numbers.join(' / ') });
  if (answer.value?.hasGoal !== false) entries.push({ swatch: 'route', label: words.route });
  return view.paintGhost ? [...entries, { swatch: 'ghost', label: words.ghost }] : entries;
}

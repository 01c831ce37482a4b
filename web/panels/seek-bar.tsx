// The histogram of layer sizes, with an unseen slider over it. A rival's layers make a second row.
import type { JSX } from 'preact';
import type { App } from '../model/app';
import { paintHistogram, type Histogram } from '../../paint/histogram';
import { themeOf, useApp, useWords } from './parts/context';
import { usePainting } from './parts/use-painting';

// Two rows share a scale, unless that would flatten the first by more than this.
const mostFlattening = 6;
// A presentation's bar grows by this many layers at a time, so that its length gives nothing away.
const layersAtATime = 20;

function extentOf({ playback, presenting }: App): Pick<Histogram, 'layers' | 'revealed'> {
  const layers = playback.lastLayer.value + 1;
  if (!presenting.value) return { layers, revealed: layers };
  const revealed = playback.furthest.value + 1;
  return { layers: Math.ceil((revealed + 1) / layersAtATime) * layersAtATime, revealed };
}

function histogramsOf(app: App): Histogram[] {
  const own = app.watched?.history;
  if (!own?.layerCount.value) return [];
  const { layers, revealed } = extentOf(app);
  const rival = app.toolbox.rival.value;
  const histories = [rival?.isAlone ? [] : own, rival?.history ?? []].flat();
  const tallest = Math.max(...histories.map(({ most }) => most.layerSize));
  return histories.map((history) => ({
    history,
    layers,
    revealed: Math.min(revealed, history.layerCount.value),
    shown: app.playback.layer.value,
    most: { ...own.most, layerSize: Math.min(tallest, mostFlattening * history.most.layerSize) },
  }));
}

export function SeekBar(): JSX.Element {
  const app = useApp();
  const { playback } = app;
  const canvas = usePainting(() => {
    const histograms = histogramsOf(app);
    const theme = themeOf(app);
    return (context, { width, height }) => {
      const pitch = (height + 3) / histograms.length;
      for (const histogram of histograms) {
        paintHistogram(context, { width, height: pitch - 3 }, theme, histogram);
        context.translate(0, pitch);
      }
    };
  });
  const { layers } = extentOf(app);
  return (
    <div class="seek-bar" style={{ '--layers': layers }}>
      <canvas ref={canvas} aria-hidden />
      <input
        type="range"
        aria-label={useWords().transport.slider}
        min={0}
        max={layers - 1}
        value={playback.layer.value}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

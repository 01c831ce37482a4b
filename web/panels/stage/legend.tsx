import type { JSX } from 'preact';
import { legendOf } from '../../model/legend';
import type { Preferences } from '../../model/settings';
import type { WatchedCase } from '../../model/watched-case';
import { paintSwatch, swatchWidths, type Swatch } from '../../../paint/swatches';
import type { PuzzleView } from '../../../paint/view';
import { themeOf, useApp, useWords } from '../parts/context';
import { optionsOf } from '../parts/menu';
import { usePainting } from '../parts/use-painting';

function SwatchCanvas({ swatch, view }: { swatch: Swatch; view: PuzzleView }): JSX.Element {
  const app = useApp();
  const canvas = usePainting(() => {
    const theme = themeOf(app);
    return (context, { height }) => paintSwatch(context, swatch, theme, view, height);
  }, [swatch, view]);
  return <canvas ref={canvas} style={{ '--across': swatchWidths[swatch] }} aria-hidden />;
}

function ScaleMenu(): JSX.Element {
  const { settings } = useApp();
  const words = useWords().legend;
  return (
    <select
      aria-label={words.colourBy}
      value={settings.preferences.value.colourBy}
      onChange={({ currentTarget }) =>
        settings.change({ colourBy: currentTarget.value as Preferences['colourBy'] })
      }
    >
      {optionsOf(words.scales)}
    </select>
  );
}

export function Legend({ watched }: { watched: WatchedCase }): JSX.Element {
  return (
    <ul class="legend">
      {legendOf(useApp(), watched).map(({ swatch, label, low, high }) => {
        const canvas = <SwatchCanvas swatch={swatch} view={watched.view} />;
        return low ? (
          <li key={swatch} class="scale">
            {label} <ScaleMenu /> {low} {canvas} {high}
          </li>
        ) : (
          <li key={swatch}>
            {canvas} {label}
          </li>
        );
      })}
    </ul>
  );
}

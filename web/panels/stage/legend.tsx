import type { JSX } from 'preact';
import { paintSwatch, widthOf, type Swatch } from '../../../paint/swatches';
import type { PuzzleView } from '../../../paint/view';
import { legendOf, type LegendEntry, type Scale } from '../../model/panes/legend';
import type { Preferences } from '../../model/settings';
import type { WatchedCase } from '../../model/watched-case';
import { themeOf, useApp, useWords } from '../parts/context';
import { optionsOf } from '../parts/menu';
import { usePainting } from '../parts/use-painting';

function SwatchCanvas({ swatch, view }: { swatch: Swatch; view: PuzzleView }): JSX.Element {
  const app = useApp();
  const canvas = usePainting(() => {
    const theme = themeOf(app);
    return (context, { height }) => paintSwatch(context, swatch, theme, view, height);
  }, [JSON.stringify(swatch), view]);
  return <canvas ref={canvas} style={{ '--across': widthOf(swatch) }} aria-hidden />;
}

function ScaleMenu({ scale: { of, value, options } }: { scale: Scale }): JSX.Element {
  const { settings, look } = useApp();
  const { legend: words, input } = useWords();
  if (Object.keys(options).length === 1) return <>{input.lead(options[value] ?? '')}</>;
  return (
    <select
      aria-label={words.colourBy[of]}
      value={value}
      onChange={({ currentTarget }) => {
        if (of === 'map') look.choose({ tint: currentTarget.value });
        else settings.change({ colourBy: currentTarget.value as Preferences['colourBy'] });
      }}
    >
      {optionsOf(options)}
    </select>
  );
}

function Entry({
  entry: { swatch, label, scale, ends },
  view,
}: {
  entry: LegendEntry;
  view: PuzzleView;
}): JSX.Element {
  const canvas = swatch !== undefined && <SwatchCanvas swatch={swatch} view={view} />;
  return scale ? (
    <li class="scale">
      {label} <ScaleMenu scale={scale} /> {ends?.[0]} {canvas} {ends?.[1]}
    </li>
  ) : (
    <li>
      {canvas} {label}
    </li>
  );
}

export function Legend({ watched }: { watched: WatchedCase }): JSX.Element {
  return (
    <div class="legends">
      {legendOf(useApp(), watched).map((entries, place) => (
        <ul key={place} class="legend">
          {entries.map((entry, at) => (
            <Entry key={entry.scale?.of ?? at} entry={entry} view={watched.view} />
          ))}
        </ul>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import type { Preferences } from '../../model/settings';
import type { WatchedCase } from '../../model/watched-case';
import { Pen } from '../../paint/pen';
import { fit } from '../../paint/viewport';
import { viewOf } from '../../puzzles';
import type { PuzzleView } from '../../puzzles/view';
import { themeOf, useApp, useWords } from '../context';
import { usePainting } from '../parts/use-painting';

const gradient = (colours: string[]): { backgroundImage: string } => ({
  backgroundImage: `linear-gradient(to right, ${colours.join()})`,
});

function GhostSwatch({ view }: { view: PuzzleView }): JSX.Element {
  const app = useApp();
  const canvas = usePainting(() => {
    const theme = themeOf(app);
    return (context, { width, height }) => {
      // Closer than on the board, so that the thin lines show at this size.
      const viewport = fit({ rows: 1, cols: 1 }, width, height);
      const pen = new Pen(context, theme, {
        ...viewport,
        x: -width / 4,
        y: -width / 4,
        cell: width * 1.5,
      });
      pen.square([0.5, 0.5], 0.66, { fill: theme.visited[theme.name === 'dark' ? 60 : 8] });
      for (let coat = 0; coat < 3; coat++) view.paintGhost?.(pen, '', [0.5, 0.5]);
    };
  }, [view]);
  return <canvas ref={canvas} class="ghost-swatch" aria-hidden />;
}

export function Legend({ watched }: { watched: WatchedCase }): JSX.Element {
  const app = useApp();
  const { legend: words, number } = useWords();
  const theme = themeOf(app);
  const view = viewOf(watched.puzzle);
  const { colourBy } = app.settings.preferences.value;
  const { most, layerCount } = watched.history;
  const [low, high] = colourBy === 'layer' ? [0, most.firstLayer] : [1, most.onCell];
  return (
    <ul class="legend">
      <li>
        <span
          class="swatch"
          style={{ ...gradient(theme.frontier), borderColor: theme.frontierOutline }}
        />
        {words.frontier}
      </li>
      <li>
        {words.visited}
        <select
          aria-label={words.colourBy}
          value={colourBy}
          onChange={({ currentTarget }) =>
            app.settings.change({ colourBy: currentTarget.value as Preferences['colourBy'] })
          }
        >
          {Object.entries(words.scales).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        {low}
        <span class="scale" style={gradient(theme.visited)} />
        {layerCount.value > 0 && number(high)}
      </li>
      <li>
        <span class="count-swatch">12</span>
        {words.count}
      </li>
      <li>
        <span class="route-swatch" />
        {words.route}
      </li>
      {view.paintGhost && (
        <li>
          <GhostSwatch view={view} />
          {words.ghost}
        </li>
      )}
    </ul>
  );
}

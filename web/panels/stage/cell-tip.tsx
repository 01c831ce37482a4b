// The counts of the cell under the pointer or the keyboard's cursor.
import type { JSX } from 'preact';
import type { History } from '../../../lib/history';
import type { WatchedCase } from '../../model/watched-case';
import { placed } from '../../../paint/placing';
import { cellSides } from '../../../paint/viewport';
import { useApp, useWords } from '../parts/context';

interface Props {
  watched: WatchedCase;
  history: History;
}

export function CellTip({ watched, history }: Props): JSX.Element | null {
  const { toolbox, playback, camera } = useApp();
  const { board: words, input } = useWords();
  const cell = toolbox.hovered.value;
  if (!cell || !watched.contains(cell) || history.layerCount.value === 0) return null;

  const { viewport } = camera;
  const index = watched.indexOf(cell);
  const layer = playback.layer.value;
  const total = history.totalsAt(layer)[index] ?? 0;
  const added = history.countAt(layer, index);
  const [across, down] = watched.drawing ? [0, 44] : cellSides(viewport);
  const spot = watched.drawing && placed(watched.drawing, camera.room).spots[index];
  const x = spot?.[0] ?? viewport.x + (cell.col + 0.5) * across;
  const top = spot ? spot[1] - down / 2 : viewport.y + cell.row * down;
  const below = top < 70;
  // It slides sideways as it nears an edge, so that it never leaves the canvas.
  const style = {
    left: `${String(x)}px`,
    top: `${String(below ? top + down + 6 : top - 6)}px`,
    translate: `${String((-100 * x) / viewport.width)}% ${below ? '0' : '-100%'}`,
  };
  const tool = toolbox.active.value;
  // Those of another method are only ticks.
  const hasLayers = history === watched.history || typeof toolbox.rival.value?.contest !== 'string';
  const name = watched.nameOf(cell, words);
  return (
    <p class={tool?.stroke || tool?.push ? 'unseen' : 'cell-tip'} role="tooltip" style={style}>
      {/* A name may be a number, which would run into the count. */}
      <strong>{watched.scene.labels ? input.lead(name) : `${name} `}</strong>
      {total ? words.holds(total) : words.notYet}{' '}
      {hasLayers && added > 0 && <span>{words.added(added)} </span>}
      {hasLayers && total > 0 && <span>{words.firstReached(history.firstLayer[index] ?? 0)}</span>}
    </p>
  );
}

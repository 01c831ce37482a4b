// The board, with the words around it.
import type { JSX } from 'preact';
import { captionOf } from '../../model/caption';
import type { WatchedCase } from '../../model/watched-case';
import { useApp, useWords } from '../context';
import { BoardCanvas } from './board-canvas';
import { Legend } from './legend';

function Caption(): JSX.Element {
  const app = useApp();
  const words = useWords().why;
  const impossible = app.watched?.answer.value?.status === 'impossible';
  const offersWhy = impossible && app.playback.atEnd.value && !app.toolbox.open.value;
  // Read out when stepping; while playing it changes too fast to listen to.
  return (
    <div class="caption">
      <p role="status" aria-live={app.playback.playing.value ? 'off' : 'polite'}>
        {captionOf(app)}
      </p>
      {offersWhy && (
        <button type="button" onClick={() => app.toolbox.toggle('why')}>
          {words.ask}
        </button>
      )}
    </div>
  );
}

function SearchProgress({ watched }: { watched: WatchedCase }): JSX.Element | null {
  const words = useWords().board;
  if (!watched.searching.value) return null;
  return <p class="progress">{words.searching(watched.history.visited[watched.lastLayer] ?? 0)}</p>;
}

export function Stage(): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { watched } = app;
  const example = app.example.value && words.examples[app.example.value.id];
  if (!watched) {
    return (
      <div class="stage">
        <p class="empty">{app.workspace.summary.value && words.board.empty}</p>
      </div>
    );
  }
  const { rows, cols } = watched.scene;
  return (
    <div class="stage">
      {example && (
        <p class="example-note">
          <strong>{example.name}</strong> {example.watch}
        </p>
      )}
      <div class="board" style={{ '--shape': Math.max(0.8, Math.min(2, cols / rows)) }}>
        <BoardCanvas watched={watched} />
        <SearchProgress watched={watched} />
      </div>
      <Caption />
      <Legend watched={watched} />
    </div>
  );
}

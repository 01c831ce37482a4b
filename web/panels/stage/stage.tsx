// The board, with the words around it.
import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { captionOf } from '../../model/caption';
import { picturesOf, titleOf } from '../../model/picture';
import type { WatchedCase } from '../../model/watched-case';
import type { Picture } from '../../../paint/picture';
import { isLarge } from '../../../paint/viewport';
import { useApp, useWords } from '../parts/context';
import { ZoomButtons } from '../parts/zoom-buttons';
import { BoardCanvas } from './board-canvas';
import { Legend } from './legend';

function Caption(): JSX.Element {
  const app = useApp();
  const words = useWords().why;
  const answer = app.watched?.answer.value;
  const impossible = answer?.status === 'impossible' && answer.hasGoal;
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

function Title({
  pictures,
  place,
}: {
  pictures: ReadonlySignal<Picture[]>;
  place: number;
}): JSX.Element {
  const app = useApp();
  const picture = pictures.value[place];
  const [name, counts] = picture
    ? titleOf(app, picture, place, app.presenting.value || app.isEmbedded)
    : [];
  return (
    <p class="board-title">
      <strong class={place === 0 ? 'good' : 'bad'}>{name}</strong> <span>{counts}</span>
    </p>
  );
}

/** One board or, with a rival, two. */
function Boards({ watched }: { watched: WatchedCase }): JSX.Element {
  const app = useApp();
  const { camera } = app;
  const pictures = useComputed(() => picturesOf(app));
  const places = useComputed(() => !!app.toolbox.rival.value).value ? [0, 1] : [0];
  const { rows, cols } = watched.scene;
  return (
    <div class="board" style={{ '--shape': Math.max(0.8, Math.min(2, cols / rows)) }}>
      {places.map((place) => (
        <div key={place} class="side">
          {places.length > 1 && <Title pictures={pictures} place={place} />}
          <div class="frame">
            <BoardCanvas watched={watched} pictures={pictures} place={place} />
          </div>
        </div>
      ))}
      {isLarge(watched.scene) && (
        <ZoomButtons onZoom={(factor) => camera.zoom(factor)} onFit={() => camera.showAll()} />
      )}
      <SearchProgress watched={watched} />
    </div>
  );
}

export function Stage(): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { watched } = app;
  const example = app.example.value && words.examples[app.example.value.id];
  if (!watched) {
    const why = app.workspace.problem.value ? words.caption.draft : words.board.unread;
    return (
      <div class="stage">
        <p class="empty">
          {app.workspace.summary.value &&
            (app.document.value.text.trim() ? why : words.board.empty)}
        </p>
      </div>
    );
  }
  return (
    <div class="stage" aria-busy={app.workspace.isStale.value}>
      {example && (
        <p class="example-note">
          <strong>{example.name}</strong> {example.watch}
        </p>
      )}
      <Boards watched={watched} />
      <Caption />
      <Legend watched={watched} />
    </div>
  );
}

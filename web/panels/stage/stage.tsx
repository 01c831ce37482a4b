// The pictures of the search, with the words around them.
import type { JSX } from 'preact';
import { captionOf } from '../../model/caption';
import { useApp, useWords } from '../parts/context';
import { GridReading, isReadingOnStage } from '../parts/grid-reading';
import { Legend } from './legend';
import { Panes } from './panes';
import { ViewBar } from './view-bar';

function Caption(): JSX.Element {
  const app = useApp();
  const words = useWords().why;
  const answer = app.watched?.answer.value;
  const impossible = answer?.status === 'impossible' && answer.hasGoal && !app.watched?.hasMetLimit;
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

export function Stage(): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { watched } = app;
  const example =
    !app.toolbox.followed.value &&
    app.input.example.value &&
    words.examples[app.input.example.value.id];
  if (!watched) {
    const why = app.workspace.problem.value ? words.caption.draft : words.board.unread;
    return (
      <div class="stage">
        <p class="empty">
          {app.workspace.summary.value &&
            (app.input.document.value.text.trim() ? why : words.board.empty)}
        </p>
      </div>
    );
  }
  return (
    <div class="stage" aria-busy={app.workspace.isStale.value}>
      <ViewBar watched={watched} />
      {example && (
        <p class="example-note">
          <strong>{example.name}</strong> {example.watch}
        </p>
      )}
      {isReadingOnStage(app) && (
        <p class="example-note">
          <GridReading />
        </p>
      )}
      {watched.program && (
        <p class="example-note">
          <strong>{words.board.ownSearch}</strong>
        </p>
      )}
      <Panes watched={watched} />
      <Caption />
      <Legend watched={watched} />
    </div>
  );
}

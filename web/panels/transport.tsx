// The playback controls, the seek bar and the live counts.
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-preact';
import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { speeds } from '../model/playback';
import { keyLabel, shortcuts } from '../keyboard/shortcuts';
import { useApp, useWords } from './parts/context';
import { IconButton } from './parts/icon-button';
import { SeekBar } from './seek-bar';

function Controls(): JSX.Element {
  const app = useApp();
  const catalogue = useWords();
  const words = catalogue.transport;
  const { playback } = app;
  const playing = app.isPlaying.value;
  const button = (
    name: keyof typeof shortcuts,
    icon: LucideIcon,
    label: string,
    onClick: () => void,
  ): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      class={name === 'playPause' ? 'primary' : ''}
      shortcut={keyLabel(catalogue, shortcuts[name].keys[0] ?? '')}
      disabled={!app.watched || app.watched.isDraft || !!app.toolbox.active.value?.push}
      onClick={onClick}
    />
  );
  return (
    <div class="controls">
      {button('firstLayer', SkipBack, words.firstLayer, () => playback.seek(0))}
      {button('previousLayer', ChevronLeft, words.previousLayer, () => playback.stepBy(-1))}
      {button('playPause', playing ? Pause : Play, playing ? words.pause : words.play, () =>
        app.togglePlaying(),
      )}
      {button('nextLayer', ChevronRight, words.nextLayer, () => playback.stepBy(1))}
      {button('lastLayer', SkipForward, words.lastLayer, () => playback.seek(Infinity))}
      <select
        aria-label={words.speed}
        title={`${words.speed} (− +)`}
        value={playback.speed.value}
        onChange={({ currentTarget }) => (playback.speed.value = Number(currentTarget.value))}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}

function Counts(): JSX.Element {
  const app = useApp();
  const { transport: words, number } = useWords();
  const layer = app.playback.layer.value;
  const history = app.watched?.history.layerCount.value ? app.watched.history : undefined;
  const counts = {
    layer,
    frontier: history?.sizes[layer] ?? 0,
    visited: history?.visitedBy(layer) ?? 0,
    ...app.toolbox.active.value?.counts?.value,
  };
  return (
    <dl class="counts">
      {(['layer', 'frontier', 'visited'] as const).map((name) => (
        <div key={name} class={name}>
          <dt>
            {name === 'layer' && app.toolbox.rival.value?.isAlone ? words.round : words[name]}
          </dt>
          <dd>{number(counts[name])}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Transport(): JSX.Element {
  return (
    <section class="transport" aria-label={useWords().transport.title}>
      <Controls />
      <SeekBar />
      <Counts />
    </section>
  );
}

// Small pictures of states.
import type { ComponentChildren, JSX } from 'preact';
import type { State } from '../../../lib/engine';
import { nameOfState } from '../../model/state-words';
import type { WatchedCase } from '../../model/watched-case';
import { paintMiniature } from '../../../paint/miniature';
import type { Highlight } from '../../../paint/picture';

import { posing } from '../../../paint/view';
import { themeOf, useApp, useWords } from '../parts/context';
import { usePainting } from '../parts/use-painting';

interface Props {
  watched: WatchedCase;
  state: State;
  highlights?: Highlight[];
}

export function MiniBoard({ watched, state, highlights = [] }: Props): JSX.Element {
  const app = useApp();
  const { scene, view } = watched;
  const canvas = usePainting(() => {
    const theme = themeOf(app);
    const picture = { view, scene, pose: posing(state), highlights };
    return (context, room) => paintMiniature(context, picture, theme, room);
  }, [watched, state.key, JSON.stringify(highlights)]);
  const aspectRatio = view.paintPortrait
    ? 1.5
    : Math.max(0.8, Math.min(1.8, scene.cols / scene.rows));
  return <canvas ref={canvas} class="mini-board" style={{ aspectRatio }} aria-hidden />;
}

export function useStateName(watched: WatchedCase): (state: State) => string {
  const words = useWords();
  return (state) => nameOfState(words, watched, state);
}

/** A small board that opens its state in the Inspect tool. */
export function StateButton(
  props: Props & {
    class?: string;
    /** For a state that the watched search may never have reached. */
    isInert?: boolean;
    difference?: string | undefined;
    children?: ComponentChildren;
  },
): JSX.Element {
  const { toolbox, playback } = useApp();
  const { watched, state, children, difference } = props;

  const name = useStateName(watched)(state);
  const inspect = (): void => {
    playback.playing.value = false;
    toolbox.open.value = 'inspect';
    void watched.selection.select(state);
  };
  return (
    <button
      type="button"
      class={`state ${props.class ?? ''}`}
      aria-label={name}
      aria-description={difference}
      aria-disabled={props.isInert}
      onClick={props.isInert ? undefined : inspect}
    >
      <MiniBoard watched={watched} state={state} highlights={props.highlights} />
      {children}
      {difference && <span class="difference">{difference}</span>}
    </button>
  );
}

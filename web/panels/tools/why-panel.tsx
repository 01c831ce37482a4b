import type { JSX } from 'preact';
import { word, wordRefusal } from '../../../catalogue';
import { nameOfWay } from '../../model/tools/showing';
import type { WhyTool } from '../../model/tools/why';
import { isLarge } from '../../../paint/viewport';
import { useWords } from '../parts/context';
import { MiniBoard } from './mini-board';
import { MoveBadge } from './move-list';
import { pointing } from './pointing';
import { StatePages } from './state-pages';

function NeverReached({ tool }: { tool: WhyTool }): JSX.Element | null {
  const words = useWords().why;
  const count = tool.neverReached.value?.count;
  if (count === undefined) return null;
  const notes = [
    !!tool.impasse.value?.onlyCovered.length && words.covered,
    count > 0 && isLarge(tool.watched.scene) && words.zoomIn,
  ].filter((note) => note !== false);
  return (
    <>
      <p>{words.unreached(count)}</p>
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
    </>
  );
}

export function WhyPanel({ tool }: { tool: WhyTool }): JSX.Element {
  const words = useWords();
  const { watched, inFocus } = tool;
  const obstacles = tool.obstacles.value ?? [];
  const reason = tool.impasse.value?.reason;
  return (
    <>
      <p>{words.why.exhausted(watched.answer.value?.states ?? 0, watched.lastLayer)}</p>
      {reason && <p>{word(words.why.reasons, reason)}</p>}
      {watched.kind.isDrawn && <NeverReached tool={tool} />}
      {obstacles.length > 0 && <h3>{words.why.obstacles}</h3>}
      <ul class="moves">
        {obstacles.map((obstacle, index) => {
          const { state, move } = obstacle;
          const from = watched.placeOf(state, words.board);
          const focus = (): void => void (inFocus.value = obstacle);
          return (
            <li key={index}>
              <button
                type="button"
                onClick={focus}
                {...pointing(focus, () => (inFocus.value = undefined))}
              >
                <MoveBadge move={move} />
                <span>
                  <strong>{words.why.obstacle(nameOfWay(words, move.way), from)}</strong>{' '}
                  {move.refusal && wordRefusal(words, move.refusal)}
                </span>
                <MiniBoard watched={watched} state={state} />
              </button>
            </li>
          );
        })}
      </ul>
      <h3>{words.why.lastLayer}</h3>
      <StatePages watched={watched} list={tool.lastLayer} />
    </>
  );
}

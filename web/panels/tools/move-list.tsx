// The moves of the selected state.
import { Equal, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Move } from '../../../lib/engine';
import { mostMovesShown } from '../../../lib/engine/limits';
import { wordRefusal, type Words } from '../../../catalogue';
import type { InspectTool } from '../../model/tools/inspect';
import { nameOfWay, toneOf } from '../../model/tools/showing';
import { useWords } from '../parts/context';
import { MiniBoard } from './mini-board';
import { pointing } from './pointing';
import { signOf } from './way-sign';

/** The same badge as on the board. */
export function MoveBadge({ move }: { move: Move }): JSX.Element {
  const tone = toneOf(move);
  const { Icon, style } = {
    refused: { Icon: X, style: {} },
    seen: { Icon: Equal, style: {} },
    new: signOf(move.way),
  }[tone];
  return (
    <span class={`badge ${tone}`} style={style}>
      <Icon aria-hidden strokeWidth={3} />
    </span>
  );
}

function outcomeOf(words: Words, { refusal, next, isNew }: Move, reached: boolean): string {
  if (refusal) return words.inspect.refused(wordRefusal(words, refusal));
  const layer = next?.layer ?? 0;
  if (!isNew) return words.inspect.seen(layer);
  return next?.goal && reached ? words.inspect.isGoal(layer) : words.inspect.isNew(layer, reached);
}

export function MoveList({ tool }: { tool: InspectTool }): JSX.Element {
  const words = useWords();
  const { moveInFocus, watched } = tool;
  useEffect(() => () => (moveInFocus.value = undefined), [moveInFocus]);
  return (
    <>
      <ul class="moves">
        {tool.moves.value?.moves.map((move) => (
          <li key={move.direction}>
            <button
              type="button"
              aria-disabled={!tool.canFollow(move)}
              onClick={() => void tool.follow(move)}
              {...pointing(
                () => (moveInFocus.value = move.direction),
                () => (moveInFocus.value = undefined),
              )}
            >
              <MoveBadge move={move} />
              <span>
                <strong>
                  {watched.program
                    ? words.inspect.pushed(move.way.sign)
                    : nameOfWay(words, move.way)}
                </strong>{' '}
                {!watched.program && outcomeOf(words, move, tool.canFollow(move))}
                {watched.isWeighted && move.next && ` · ${words.cases.cost(move.cost)}`}
              </span>
              {move.next && <MiniBoard watched={watched} state={move.next} />}
            </button>
          </li>
        ))}
      </ul>
      <p class="hint">
        {words.inspect.followHint}{' '}
        {tool.moves.value?.moves.length === mostMovesShown &&
          words.inspect.firstMoves(mostMovesShown)}
      </p>
    </>
  );
}

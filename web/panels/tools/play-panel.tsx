import { Lightbulb, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Words } from '../../../catalogue';
import { offsets, type Direction } from '../../model/directions';
import type { PlayTool } from '../../model/tools/play';
import { useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';
import { arrowIcons } from './move-list';
import { Verdict, type Standing } from './verdict';

function standingOf(words: Words['play'], tool: PlayTool): Standing {
  const outlook = tool.outlook.value;
  const answer = tool.watched.answer.value;
  const made = tool.route.value.length;
  if (!outlook) return ['', words.thinking];
  if (outlook.status === 'out of memory') return ['', words.unknown];
  if (outlook.moves === undefined) {
    return ['bad', answer?.status === 'impossible' ? words.hopeless : words.lost];
  }
  const left = outlook.moves.length;
  const headline = left === 0 ? words.won(made) : words.remaining(left);
  if (tool.tooLate.value) return ['bad', headline, words.tooLate(made + left)];
  if (answer?.moves === undefined || made === 0) return ['', headline];
  const wasted = made + left - answer.moves.length;
  if (wasted > 0) return ['', headline, words.behind(wasted)];
  return ['good', headline, left === 0 ? words.best : words.onTrack];
}

export function PlayPanel({ tool }: { tool: PlayTool }): JSX.Element {
  const { play: words, directions, tools } = useWords();
  const outlook = tool.outlook.value;
  const atStart = !tool.route.value;
  return (
    <>
      <Verdict standing={standingOf(words, tool)} />
      <div class="pad">
        {(Object.keys(offsets) as Direction[]).map((direction) => (
          <IconButton
            key={direction}
            class={direction}
            icon={arrowIcons[direction]}
            label={directions[direction]}
            onClick={() => tool.push(direction)}
          />
        ))}
      </div>
      <div class="row">
        <button type="button" class="grow" aria-disabled={atStart} onClick={() => tool.undo()}>
          <Undo2 aria-hidden />
          {tools.undo}
        </button>
        <button
          type="button"
          class="grow"
          aria-disabled={!!outlook && !outlook.moves}
          onClick={() => tool.askForHint()}
        >
          <Lightbulb aria-hidden />
          {words.hint}
        </button>
        <button type="button" aria-disabled={atStart} onClick={() => tool.restart()}>
          <RotateCcw aria-hidden />
          {words.restart}
        </button>
      </div>
      <p class="hint">{words.how}</p>
    </>
  );
}

import { Lightbulb, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Words } from '../../../catalogue';
import { stepsOf } from '../../../lib/engine/route';
import type { PlayTool } from '../../model/tools/play';
import { nameOfWay } from '../../model/tools/showing';
import { isPointing } from '../../../paint/highlights';
import { useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';
import { Verdict, type Standing } from './verdict';
import { signOf } from './way-sign';

function standingOf(words: Words['play'], tool: PlayTool): Standing {
  const outlook = tool.outlook.value;
  const answer = tool.watched.answer.value;
  const [made, distance] = [tool.made.value, tool.distance.value];
  if (distance !== undefined)
    return [made > 0 && made === distance ? 'good' : '', words.distance(distance), words.noGoal];
  if (!outlook) return ['', words.thinking];
  if (outlook.status === 'out of memory') return ['', words.unknown];
  if (outlook.moves === undefined) {
    return ['bad', answer?.status === 'impossible' ? words.hopeless : words.lost];
  }
  const left = stepsOf(outlook.moves);
  if (answer?.cost !== undefined) {
    const [spent, over] = [tool.spent.value, tool.total.value - answer.cost];
    const cost =
      left === 0 ? words.wonAtCost(spent) : words.remainingCost(spent, tool.total.value - spent);
    return over > 0
      ? ['', cost, words.dearer(over)]
      : [made > 0 ? 'good' : '', cost, made > 0 ? words.onCheapest : undefined];
  }
  const headline = left === 0 ? words.won(made) : words.remaining(left);
  if (tool.tooLate.value) return ['bad', headline, words.tooLate(made + left)];
  if (answer?.moves === undefined || made === 0) return ['', headline];
  const wasted = made + left - stepsOf(answer.moves);
  if (wasted > 0) return ['', headline, words.behind(wasted)];
  return ['good', headline, left === 0 ? words.best : words.onTrack];
}

/** For moves that point nowhere. Of a state's own, those that are refused are left out. */
function Choices({ tool }: { tool: PlayTool }): JSX.Element {
  const words = useWords();
  const { ways } = tool.watched;
  const offered =
    ways.length > 0 ? ways : (tool.moves.value ?? []).flatMap(({ way, next }) => (next ? way : []));
  return (
    <div class="row">
      {offered.map((way, place) => (
        <button
          key={place}
          type="button"
          class={way.letter === tool.hint.value?.letter ? 'primary' : ''}
          title={nameOfWay(words, way)}
          onClick={() => tool.take(way)}
        >
          {way.sign}
        </button>
      ))}
    </div>
  );
}

/** Each move's button lies where the move leads. */
function Pad({ tool }: { tool: PlayTool }): JSX.Element {
  const words = useWords();
  const { ways } = tool.watched;
  const reach = Math.max(...ways.map(({ offset }) => offset.row));
  // With nothing beside it, Down moves up a row, as among a keyboard's arrows.
  const lowest = ways.filter(({ offset }) => offset.row === reach).length > 1 ? reach : 0;
  return (
    <div class={reach > 1 ? 'pad wide' : 'pad'}>
      {ways.map((way) => {
        const { Icon, style } = signOf(way);
        const { row, col } = way.levels ? { row: -reach, col: way.levels * reach } : way.offset;
        return (
          <span
            key={way.letter}
            style={{
              ...style,
              gridArea: `${String(reach + Math.min(row, lowest) + 1)} / ${String(reach + col + 1)}`,
            }}
          >
            <IconButton icon={Icon} label={nameOfWay(words, way)} onClick={() => tool.take(way)} />
          </span>
        );
      })}
    </div>
  );
}

export function PlayPanel({ tool }: { tool: PlayTool }): JSX.Element {
  const { play: words, tools } = useWords();
  const outlook = tool.outlook.value;
  const atStart = tool.made.value === 0;
  return (
    <>
      <Verdict standing={standingOf(words, tool)} />
      {tool.watched.ways.some(isPointing) ? <Pad tool={tool} /> : <Choices tool={tool} />}
      <div class="row">
        <button type="button" class="grow" aria-disabled={atStart} onClick={() => tool.undo()}>
          <Undo2 aria-hidden />
          {tools.undo}
        </button>
        <button
          type="button"
          class="grow"
          aria-disabled={outlook ? !outlook.moves : tool.distance.value !== undefined}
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
      <p class="hint">
        {tool.push ? words.how : tool.watched.isStateACell ? words.howToJump : words.howToChoose}{' '}
        {tool.hasStarts && words.chooseStart}
      </p>
    </>
  );
}

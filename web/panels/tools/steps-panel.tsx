import { ChevronLeft, ChevronRight, ChevronsRight, FastForward, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import type { State } from '../../../lib/engine';
import type { Line, Moment } from '../../model/tools/moments';
import { mostStates, type StepsTool } from '../../model/tools/steps';
import { useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';
import { StateButton } from './mini-board';

const listing: [code: string, line?: Line][] = [
  ['mark and push each start'],
  ['while queue is not empty:'],
  ['  state = queue.pop()', 'pop'],
  ['  for way in ways:'],
  ['    next = move(state, way)', 'try'],
  ['    if refused: continue', 'refused'],
  ['    if next in visited: continue', 'seen'],
  ['    visited.add(next); queue.push(next)', 'new'],
  ['    if is_goal(next): return steps(next)', 'goal'],
  ['return impossible', 'impossible'],
];

function Queue({ tool, moment }: { tool: StepsTool; moment: Moment }): JSX.Element {
  const { steps: words, list } = useWords();
  const { front = [], between = 0, back = [] } = tool.queue.value ?? {};
  const pushed = moment.judged.flatMap(({ isNew, next }) => (isNew ? [next?.key] : []));
  const button = (state: State): JSX.Element => (
    <StateButton
      key={state.key}
      watched={tool.watched}
      state={state}
      class={pushed.includes(state.key) ? 'fresh' : ''}
    >
      {list.layer(state.layer)}
    </StateButton>
  );
  return (
    <div class="stack" aria-busy={tool.waiting.value}>
      <h3>{words.queue(moment.tail - moment.head)}</h3>
      <div class="states small">
        {front.map(button)}
        {between > 0 && <p class="hint gap">{words.between(between)}</p>}
        {back.map(button)}
      </div>
    </div>
  );
}

/** Why the loop's end is not the search's. */
function Ending({ tool }: { tool: StepsTool }): JSX.Element | null {
  const words = useWords().steps;
  const moment = tool.moment.value;
  const states = tool.watched.answer.value?.states ?? 0;
  if (tool.hasReturned.value) return <p>{words.returned(tool.watched.lastLayer)}</p>;
  if (moment?.line !== 'goal' || moment.tail >= states) return null;
  return <p>{words.stopsShort(moment.tail, states)}</p>;
}

export function StepsPanel({ tool }: { tool: StepsTool }): JSX.Element {
  const words = useWords().steps;
  const moment = tool.moment.value;
  const obstacle = tool.obstacle.value;
  const running = tool.running.value;
  const finished = tool.finished.value;
  const suggested = tool.suggestedLayer.value;
  if (obstacle) {
    return (
      <p role="status">
        {obstacle === 'too large' ? words.tooLarge(mostStates) : words.nothingToDo}
      </p>
    );
  }
  return (
    <>
      <div class="row">
        <IconButton icon={ChevronLeft} label={words.back} onClick={() => tool.stepBy(-1)} />
        <button
          type="button"
          class="primary grow"
          aria-disabled={finished}
          onClick={() => tool.stepBy(1)}
        >
          {words.forward}
          <ChevronRight aria-hidden />
        </button>
        <button type="button" aria-disabled={finished} onClick={() => tool.skipTurn()}>
          {words.skip}
          <ChevronsRight aria-hidden />
        </button>
        <IconButton
          icon={running ? Square : FastForward}
          label={running ? words.stop : words.run}
          onClick={() => (tool.running.value = !running)}
        />
      </div>
      <ol class="listing" aria-label={words.listing}>
        {listing.map(([code, line]) => (
          <li key={code} aria-current={line !== undefined && line === tool.line.value}>
            {code}
          </li>
        ))}
      </ol>
      <Ending tool={tool} />
      {suggested !== undefined && (
        <button type="button" onClick={() => tool.startFrom(suggested)}>
          {words.startFrom(suggested)}
        </button>
      )}
      {moment && <Queue tool={tool} moment={moment} />}
      <p class="hint">{words.seekHint}</p>
    </>
  );
}

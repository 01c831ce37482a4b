import { ChevronLeft, ChevronRight, ChevronsRight, FastForward, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Runner } from '../../../lib/engine/limits';
import { captionsOf } from '../../model/state-words';
import type { Waiter } from '../../model/tools/loops';
import type { Moment } from '../../model/tools/moments';
import { mostStates, type StepsTool } from '../../model/tools/steps';
import { useApp, useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';
import { Menu, optionsOf } from '../parts/menu';
import { listings } from './listings';
import { StateButton } from './mini-board';

function MethodMenu({ tool }: { tool: StepsTool }): JSX.Element | null {
  const { toolbox } = useApp();
  const { methods, race } = useWords();
  const runners = tool.runners.value ?? [];
  if (runners.length === 0) return null;
  const names = Object.fromEntries(
    (['bfs', ...runners] as const).map((name) => [name, methods[name]]),
  );
  return (
    <Menu
      label={race.method}
      value={tool.wanted.value ?? 'bfs'}
      onChange={(name) => (toolbox.stepped.value = name === 'bfs' ? undefined : (name as Runner))}
    >
      {optionsOf(names)}
    </Menu>
  );
}

function Queue({ tool, moment }: { tool: StepsTool; moment: Moment }): JSX.Element {
  const catalogue = useWords();
  const { steps: words, list, loops } = catalogue;
  const name = tool.loop.value?.name ?? 'bfs';
  const { front = [], between = 0, back = [] } = tool.queue.value ?? {};
  const pushed = moment.judged.flatMap(({ isNew, next }) => (isNew ? [next?.key] : []));
  const shown = [...front, ...back];
  const differences = captionsOf(
    catalogue,
    tool.watched,
    shown.map(({ state }) => state),
  );
  const button = (waiter: Waiter): JSX.Element => {
    const { state, position, estimate, isFromGoal = false } = waiter;
    return (
      <StateButton
        key={state.key}
        watched={tool.watched}
        state={state}
        difference={differences[shown.indexOf(waiter)]}
        isInert={name !== 'bfs'}
        class={pushed.includes(state.key) ? 'fresh' : ''}
      >
        <strong>{words.numbered(position + 1)}</strong>
        {name === 'bfs' ? list.layer(state.layer) : loops.waiter(state.layer, estimate, isFromGoal)}
      </StateButton>
    );
  };
  return (
    <div class="stack" aria-busy={tool.waiting.value}>
      <h3>{name === 'bfs' ? words.queue(moment.waiting) : loops.waiting[name](moment.waiting)}</h3>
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
  const { steps: words, loops } = useWords();
  const moment = tool.moment.value;
  if (tool.loop.value?.contender) return tool.hasReturned.value ? <p>{loops.ended}</p> : null;
  const states = tool.watched.answer.value?.states ?? 0;
  if (tool.hasReturned.value) return <p>{words.returned(tool.watched.lastLayer)}</p>;
  if (tool.watched.isWeighted || moment?.line !== 'goal' || moment.visited >= states) return null;
  return <p>{words.stopsShort(moment.visited, states)}</p>;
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
      <>
        <MethodMenu tool={tool} />
        <p role="status">
          {obstacle === 'too large' ? words.tooLarge(mostStates) : words.nothingToDo}
        </p>
      </>
    );
  }
  return (
    <>
      <MethodMenu tool={tool} />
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
          {tool.wanted.value === 'dfs' ? words.skipTurn : words.skip}
          <ChevronsRight aria-hidden />
        </button>
        <IconButton
          icon={running ? Square : FastForward}
          label={running ? words.stop : words.run}
          onClick={() => (tool.running.value = !running)}
        />
      </div>
      <ol class="listing" aria-label={words.listing}>
        {listings[tool.loop.value?.name ?? tool.wanted.value ?? 'bfs'].map(([code, line]) => (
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

import { ArrowLeft, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { State } from '../../../lib/engine';
import { tellApart } from '../../model/state-words';
import type { InspectTool } from '../../model/tools/inspect';
import type { Walk } from '../../model/walk';
import { useApp, useWords } from '../parts/context';
import { Choice } from '../parts/choice';
import { IconButton } from '../parts/icon-button';
import { KeyPanel } from './key-panel';
import { useStateName } from './mini-board';
import { MoveList } from './move-list';
import { StatePages } from './state-pages';
import { useArrival } from './use-arrival';

function ListView({ tool }: { tool: InspectTool }): JSX.Element {
  const { playback, toolbox, presenting } = useApp();
  const { inspect: words, board, tools } = useWords();
  const { watched, list, allVisited } = tool;
  const cell = watched.selection.cell.value;
  const total = list.total.value;
  const title = useArrival();
  return (
    <>
      <div class="heading">
        <h3 ref={title} tabIndex={-1}>
          {cell
            ? words.cellHolds(
                tool.watched.nameOf(cell, board),
                total,
                allVisited.value ? undefined : playback.layer.value,
              )
            : words.frontierHolds(playback.layer.value, total)}
        </h3>
        {cell && (
          <button type="button" onClick={() => (watched.selection.cell.value = undefined)}>
            {words.wholeFrontier}
          </button>
        )}
      </div>
      {cell ? (
        <Choice
          label={words.scope}
          value={allVisited.value ? 'all' : 'frontier'}
          options={{ all: words.allVisited, frontier: words.frontierOnly }}
          onChange={(scope) => (allVisited.value = scope === 'all')}
        />
      ) : (
        <p class="hint">{words.pickCell}</p>
      )}
      <StatePages watched={watched} list={list} isLayerSaid={!cell} />
      {watched.answer.value?.status === 'impossible' &&
        watched.answer.value.hasGoal &&
        !watched.hasMetLimit &&
        !presenting.value && (
          <button type="button" onClick={() => toolbox.toggle('why')}>
            {tools.names.why}
          </button>
        )}
    </>
  );
}

function RouteScrubber({ walk }: { walk: Walk }): JSX.Element | null {
  const words = useWords().inspect;
  if (walk.steps === 0) return null;
  return (
    <div class="scrubber">
      <IconButton icon={ChevronLeft} label={words.previousMove} onClick={() => walk.stepBy(-1)} />
      <label>
        {words.moveOf(walk.target.value, walk.steps)}
        <input
          type="range"
          aria-label={words.move}
          min={0}
          max={walk.steps}
          value={walk.target.value}
          onInput={({ currentTarget }) => walk.jumpTo(currentTarget.valueAsNumber)}
        />
      </label>
      <IconButton icon={ChevronRight} label={words.nextMove} onClick={() => walk.stepBy(1)} />
    </div>
  );
}

function StateView({
  tool,
  walk,
  state,
}: {
  tool: InspectTool;
  walk: Walk;
  state: State;
}): JSX.Element {
  const words = useWords().inspect;
  const [held] = tellApart(useWords(), tool.watched, [state]);
  const title = useArrival();
  return (
    <>
      <div class="state-title">
        <IconButton
          icon={ArrowLeft}
          label={words.back}
          onClick={() => tool.watched.selection.clearState()}
        />
        <h3 ref={title} tabIndex={-1}>
          {useStateName(tool.watched)(state)}
        </h3>
      </div>
      {held && <p class="hint note">{held}</p>}
      <RouteScrubber walk={walk} />
      {!tool.watched.program && (
        <Choice
          label={words.view}
          value={tool.part.value}
          options={words.parts}
          onChange={(part) => (tool.part.value = part)}
        />
      )}
      {tool.part.value === 'moves' ? <MoveList tool={tool} /> : <KeyPanel tool={tool} />}
    </>
  );
}

export function InspectPanel({ tool }: { tool: InspectTool }): JSX.Element {
  const walk = tool.watched.selection.walk.value;
  const state = tool.watched.selection.state.value;
  return walk && state ? (
    <StateView tool={tool} walk={walk} state={state} />
  ) : (
    <ListView tool={tool} />
  );
}

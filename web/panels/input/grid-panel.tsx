// What was made of a grid, and the form that changes it.
import { useSignal } from '@preact/signals';
import { RotateCcw, SlidersHorizontal, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Casting } from '../../../lib/engine';
import { mostBreaks } from '../../../lib/engine/grid';
import { marksIn, type Role } from '../../model/grid-form';
import { nameOfMark } from '../../model/grid-sentence';
import { CheckBox } from '../parts/check-box';
import { Choice } from '../parts/choice';
import { useApp, useWords } from '../parts/context';
import { GridReading, isReadingOnStage } from '../parts/grid-reading';
import { IconButton } from '../parts/icon-button';
import { optionsOf } from '../parts/menu';
import { NumberField } from '../parts/number-field';
import { PickButton } from './pick-button';

function Roles({ casting }: { casting: Casting }): JSX.Element {
  const { grid } = useApp();
  const words = useWords();
  return (
    <div class="roles">
      {casting.marks.map(({ text, role }) => (
        <label key={text}>
          <code>{text.trim() || '␣'}</code>
          <select
            aria-label={words.grid.roleOf(nameOfMark(words, text))}
            value={role}
            onChange={({ currentTarget }) => grid.setRole(text, currentTarget.value as Role)}
          >
            {optionsOf(words.grid.roles).filter(({ key }) => key !== 'cost' || /^\d$/.test(text))}
          </select>
        </label>
      ))}
    </div>
  );
}

function Form({ casting }: { casting: Casting }): JSX.Element {
  const { grid, workspace } = useApp();
  const words = useWords().grid;
  const { moves = '4', goal, goals, costs, breaks = 1 } = grid.given.value;
  // The settings are ahead of the engine, and a box that followed the engine would flicker.
  const hasNoGoal = workspace.isStale.value
    ? !goal && goals?.length === 0
    : !casting.goal && marksIn(casting, 'goal').length === 0;
  return (
    <div class="grid-form">
      <Roles casting={casting} />
      <Choice
        label={words.moves}
        value={moves}
        options={words.gaits}
        onChange={(chosen) => grid.setMoves(chosen)}
      />
      <div class="row">
        <PickButton end="start" />
        <PickButton end="goal" />
      </div>
      <CheckBox
        label={words.noGoal}
        checked={hasNoGoal}
        onChange={(checked) => grid.setHasGoal(!checked)}
      />
      {casting.marks.filter(({ text }) => /^\d$/.test(text)).length > 1 && (
        <CheckBox
          label={words.digitsCost}
          checked={!!costs?.length}
          onChange={(checked) => grid.setHasCosts(checked)}
        />
      )}
      {marksIn(casting, 'cracked').length > 0 && (
        <NumberField
          label={words.breaks}
          value={breaks}
          least={0}
          most={mostBreaks}
          onChange={(chosen) => grid.setBreaks(chosen)}
        />
      )}
      {workspace.caseCount.value > 1 && <p class="hint">{words.ofFirstCase}</p>}
    </div>
  );
}

export function GridPanel(): JSX.Element | null {
  const app = useApp();
  const { grid } = app;
  const words = useWords();
  const isOpen = useSignal(false);
  const casting = grid.casting.value;
  if (!casting) return null;
  return (
    <section class="grid-panel" aria-label={words.grid.title}>
      <div class="heading">
        <h2>{words.grid.title}</h2>
        {isOpen.value && (
          <>
            <IconButton
              icon={Undo2}
              label={words.grid.undo}
              disabled={!grid.canUndo.value}
              onClick={() => grid.undo()}
            />
            <IconButton
              icon={RotateCcw}
              label={words.grid.reset}
              disabled={grid.isGuessed.value}
              onClick={() => grid.reset()}
            />
          </>
        )}
        <button
          type="button"
          class="quiet"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          <SlidersHorizontal aria-hidden />
          {words.grid.change}
        </button>
      </div>
      {isOpen.value && <Form casting={casting} />}
      <div class="grid-sentence" aria-live="polite">
        {(isOpen.value || !isReadingOnStage(app)) && (
          <p>
            <GridReading />
          </p>
        )}
        {grid.lostEnds.value.map((end) => (
          <p key={end} class="warm">
            {words.grid.lost[end]}
          </p>
        ))}
        {grid.walledEnds.value.map((end) => (
          <p key={end} class="warm">
            {words.grid.walled[end]}
          </p>
        ))}
        {casting.hasUnused && <p class="warm">{words.grid.unused}</p>}
      </div>
    </section>
  );
}

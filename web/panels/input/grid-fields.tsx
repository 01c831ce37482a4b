// The form that changes what a grid means.
import type { JSX } from 'preact';
import type { Casting } from '../../../lib/engine';
import { mostBreaks } from '../../../lib/engine/grid';
import { marksIn, type Role } from '../../model/grid-form';
import { nameOfMark } from '../../model/grid-sentence';
import { CheckBox } from '../parts/check-box';
import { Choice } from '../parts/choice';
import { useApp, useWords } from '../parts/context';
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

export function GridFields({ casting }: { casting: Casting }): JSX.Element {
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

import { Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { memoryBudget } from '../../../lib/engine/limits';
import { useApp, useWords } from '../parts/context';
import { NumberField, settleNumbers } from '../parts/number-field';

export function SettingsForm(): JSX.Element {
  const app = useApp();
  const { header: words, shortcuts } = useWords();
  return (
    <>
      <NumberField
        label={words.memory}
        value={app.settings.memoryMb.value}
        least={memoryBudget.leastMb}
        most={memoryBudget.mostMb}
        onChange={(memoryMb) => app.settings.change({ memoryMb })}
      />
      <p class="hint">{words.memoryHint}</p>
      <button
        type="button"
        onClick={({ currentTarget }) => {
          if (settleNumbers(currentTarget.parentElement)) app.dialog.value = 'shortcuts';
        }}
      >
        <Keyboard aria-hidden />
        {shortcuts.title}
      </button>
    </>
  );
}

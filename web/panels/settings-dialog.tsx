import type { JSX } from 'preact';
import { memoryBudget } from '../../lib/limits';
import { useApp, useWords } from './context';
import { Dialog } from './parts/dialog';
import { NumberField } from './parts/number-field';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const app = useApp();
  const words = useWords().header;
  return (
    <Dialog title={words.settings} onClose={onClose}>
      <NumberField
        label={words.memory}
        value={app.settings.memoryMb.value}
        least={memoryBudget.leastMb}
        most={memoryBudget.mostMb}
        onChange={(megabytes) => app.setMemoryBudget(megabytes)}
      />
      <p class="hint">{words.memoryHint}</p>
    </Dialog>
  );
}

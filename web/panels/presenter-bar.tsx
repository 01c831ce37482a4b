// What stands in for the header during a presentation.
import { Link, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useApp, useWords } from './parts/context';
import { Choice } from './parts/choice';
import { IconButton } from './parts/icon-button';

export function PresenterBar(): JSX.Element {
  const app = useApp();
  const { presentation: words, share } = useWords();
  const { open } = app.toolbox;
  return (
    <header class="presenter-bar">
      <h1 class="unseen">Statewave</h1>
      {open.value !== 'whatIf' && open.value !== 'race' && (
        <Choice
          label={words.pace}
          value={open.value === 'steps' ? 'steps' : 'layers'}
          options={words.paces}
          onChange={(pace) => (open.value = pace === 'steps' ? pace : undefined)}
        />
      )}
      <IconButton icon={Link} label={share.title} onClick={() => (app.dialog.value = 'share')} />
      <IconButton
        icon={X}
        label={words.end}
        shortcut="Esc"
        onClick={() => app.togglePresenting()}
      />
    </header>
  );
}

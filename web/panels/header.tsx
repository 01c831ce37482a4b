import { useSignal } from '@preact/signals';
import { Moon, Settings, Sun } from 'lucide-preact';
import type { JSX } from 'preact';
import { lookUp } from '../../lib/words/lookup';
import { examples } from '../examples';
import logo from '../logo.svg';
import { puzzleIds, viewOf } from '../puzzles';
import { useApp, useWords } from './context';
import { IconButton } from './parts/icon-button';
import { SettingsDialog } from './settings-dialog';

function PuzzleMenu(): JSX.Element {
  const app = useApp();
  const { header, puzzles } = useWords();
  const chosen = app.document.value.puzzle;
  const summary = app.workspace.summary.value;
  const detected = !chosen && summary && (summary.cases.length > 0 || summary.fault?.position);
  return (
    <select
      aria-label={header.puzzle}
      value={chosen}
      onChange={({ currentTarget }) => app.choosePuzzle(currentTarget.value)}
    >
      <option value="">
        {detected ? header.detected(lookUp(puzzles, summary.puzzle).name) : header.detect}
      </option>
      {puzzleIds.map((id) => (
        <option key={id} value={id}>
          {lookUp(puzzles, id).name}
        </option>
      ))}
    </select>
  );
}

function ExampleMenu(): JSX.Element {
  const app = useApp();
  const words = useWords();
  const own = app.ownDocument.value;
  const choose = (id: string): void => {
    const example = examples.find((each) => each.id === id);
    if (example) app.showExample(example);
    else if (own) app.open(own.text, own.puzzle);
  };
  return (
    <select
      aria-label={words.header.examples}
      value=""
      onChange={({ currentTarget }) => {
        choose(currentTarget.value);
        currentTarget.value = '';
      }}
    >
      <option value="" disabled>
        {words.header.examples}
      </option>
      {own?.text && own !== app.document.value && (
        <option value="own">{words.header.ownInput}</option>
      )}
      {puzzleIds.map((puzzle) => (
        <optgroup
          key={puzzle}
          label={`${lookUp(words.puzzles, puzzle).name} · ${viewOf(puzzle).judge.name}`}
        >
          {examples
            .filter((example) => example.puzzle === puzzle)
            .map(({ id }) => (
              <option key={id} value={id}>
                {words.examples[id].name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

export function Header(): JSX.Element {
  const { settings } = useApp();
  const words = useWords().header;
  const settingsOpen = useSignal(false);
  const otherTheme = settings.theme.value === 'dark' ? 'light' : 'dark';
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width={24} height={24} />
        Statewave
      </h1>
      <div class="menus">
        <PuzzleMenu />
        <ExampleMenu />
      </div>
      <div class="actions">
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          label={words.switchTheme[otherTheme]}
          onClick={() => settings.change({ theme: otherTheme })}
        />
        <IconButton
          icon={Settings}
          label={words.settings}
          onClick={() => (settingsOpen.value = true)}
        />
      </div>
      {settingsOpen.value && <SettingsDialog onClose={() => (settingsOpen.value = false)} />}
    </header>
  );
}

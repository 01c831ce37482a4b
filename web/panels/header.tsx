import { ImageDown, Languages, Link, Moon, Presentation, Settings, Sun, X } from 'lucide-preact';
import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { languages, type Language } from '../../lib/words/languages';
import { lookUp } from '../../lib/words/lookup';
import { examples } from '../examples';
import logo from '../logo.svg';
import { puzzleIds, viewOf } from '../puzzles';
import { useApp, useWords } from './context';
import { Choice } from './parts/choice';
import { IconButton } from './parts/icon-button';

function PuzzleMenu(): JSX.Element {
  const app = useApp();
  const { header, puzzles } = useWords();
  const chosen = app.document.value.puzzle;
  const summary = app.workspace.summary.value;
  const detected = !chosen && summary && (summary.cases.length > 0 || summary.draft);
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
    else app.showOwn();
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

function LanguageMenu(): JSX.Element {
  const { settings } = useApp();
  const label = useWords().header.language;
  return (
    <div class="icon-menu">
      <Languages aria-hidden />
      <select
        aria-label={label}
        title={label}
        value={settings.language.value}
        onChange={({ currentTarget }) =>
          settings.change({ language: currentTarget.value as Language })
        }
      >
        {Object.entries(languages).map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Its label shows where there is room. */
function Action({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="quiet action"
      aria-label={label}
      disabled={!useApp().watched}
      onClick={onClick}
    >
      <Icon aria-hidden />
      <span>{label}</span>
    </button>
  );
}

export function Header(): JSX.Element {
  const app = useApp();
  const { settings, dialog } = app;
  const { header: words, share, exporting, presentation } = useWords();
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
        <Action icon={Link} label={share.title} onClick={() => (dialog.value = 'share')} />
        <Action
          icon={ImageDown}
          label={exporting.title}
          onClick={() => (dialog.value = 'export')}
        />
        <Action
          icon={Presentation}
          label={presentation.start}
          onClick={() => app.togglePresenting()}
        />
        <LanguageMenu />
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          label={words.switchTheme[otherTheme]}
          onClick={() => settings.change({ theme: otherTheme })}
        />
        <IconButton
          icon={Settings}
          label={words.settings}
          onClick={() => (dialog.value = 'settings')}
        />
      </div>
    </header>
  );
}

export function PresenterBar(): JSX.Element {
  const app = useApp();
  const { presentation: words, share } = useWords();
  const { open } = app.toolbox;
  return (
    <header class="presenter-bar">
      <h1 class="unseen">Statewave</h1>
      {open.value !== 'whatIf' && (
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

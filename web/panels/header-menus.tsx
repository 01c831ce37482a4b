// The menus of puzzles, examples and languages.
import { Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import { languages, type Language } from '../../catalogue/languages';
import { lookUp } from '../../lib/words/lookup';
import { examples } from '../examples';
import { puzzleIds, viewOf } from '../../puzzles/views';
import { useApp, useWords } from './parts/context';

export function PuzzleMenu(): JSX.Element {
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

export function ExampleMenu(): JSX.Element {
  const app = useApp();
  const words = useWords();
  const own = app.recent.own;
  const choose = (id: string): void => {
    const example = examples.find((each) => each.id === id);
    if (example) app.showExample(example);
    else if (own) void app.goTo({ kind: 'entry', id: own.id });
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
      {own && own.id !== app.entry && <option value="own">{words.header.ownInput}</option>}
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

export function LanguageMenu(): JSX.Element {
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

import { Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import { languages, type Language } from '../../catalogue/languages';
import { useApp, useWords } from './parts/context';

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

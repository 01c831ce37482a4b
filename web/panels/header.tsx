import { ImageDown, Link, Moon, Presentation, Settings, Sun, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import logo from '../styles/logo.svg';
import { useApp, useWords } from './parts/context';
import { FinderButton } from './finder/finder-button';
import { LanguageMenu } from './language-menu';
import { IconButton } from './parts/icon-button';
import { PasteButtons } from './paste-buttons';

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
      <div class="ways-in">
        <PasteButtons />
        <FinderButton />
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

// The dialogs, which are fetched when the first is opened.
import type { JSX } from 'preact';
import '../../styles/dialogs.css';
import { useApp, useWords } from '../parts/context';
import { Dialog } from '../parts/dialog';
import { ExportForm } from './export';
import { RecentList } from './recent';
import { RulesFile } from './rules-file';
import { SettingsForm } from './settings';
import { ShareForm } from './share';
import { ShortcutList } from './shortcuts';

const bodies = {
  recent: RecentList,
  rules: RulesFile,
  share: ShareForm,
  export: ExportForm,
  settings: SettingsForm,
  shortcuts: ShortcutList,
};

export function OpenDialog({ name }: { name: keyof typeof bodies }): JSX.Element {
  const { dialog } = useApp();
  const { recent, card, share, exporting, header, shortcuts } = useWords();
  const titles = {
    recent: recent.title,
    rules: card.code,
    share: share.title,
    export: exporting.title,
    settings: header.settings,
    shortcuts: shortcuts.title,
  };
  const Body = bodies[name];
  return (
    <Dialog
      title={titles[name]}
      class={`${name}-dialog`}
      onClose={() => (dialog.value = undefined)}
    >
      <Body />
    </Dialog>
  );
}

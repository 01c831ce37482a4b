// The dialogs, which are fetched when the first is opened.
import type { JSX } from 'preact';
import '../../styles/dialogs.css';
import { useApp, useWords } from '../parts/context';
import { Dialog } from '../parts/dialog';
import { ExportForm } from './export';
import { RecentList } from './recent';
import { SettingsForm } from './settings';
import { ShareForm } from './share';
import { ShortcutList } from './shortcuts';

const bodies = {
  recent: RecentList,
  share: ShareForm,
  export: ExportForm,
  settings: SettingsForm,
  shortcuts: ShortcutList,
};

export function OpenDialog({ name }: { name: keyof typeof bodies }): JSX.Element {
  const { dialog } = useApp();
  const { recent, share, exporting, header, shortcuts } = useWords();
  const titles = {
    recent: recent.title,
    share: share.title,
    export: exporting.title,
    settings: header.settings,
    shortcuts: shortcuts.title,
  };
  const Body = bodies[name];
  return (
    <Dialog title={titles[name]} onClose={() => (dialog.value = undefined)}>
      <Body />
    </Dialog>
  );
}

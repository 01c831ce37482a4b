// The keyboard shortcuts that work anywhere outside a text box.
import type { Words } from '../../catalogue';

import { watchFocusedControl } from './focused-control';
import { shortcutKeyOf } from './layouts';
import type { App } from '../model/app';
import { arrowKeys } from '../model/directions';

interface Shortcut {
  keys: string[];
  run: (app: App) => void;
}

const stepCase = (app: App, by: number): void => {
  app.input.chooseCase((app.watched?.index ?? 0) + by);
};

function close({ toolbox, presenting, isEmbedded, watched, look }: App): void {
  if (isEmbedded) return;
  if (toolbox.borrower.value) toolbox.borrower.value = undefined;
  else if (toolbox.open.value) toolbox.open.value = undefined;
  else if (look.showsMap.value && watched?.selection.isEmpty === false) watched.selection.clear();
  else presenting.value = false;
}

function nextView({ look }: App): void {
  if (look.needsBoard.value) return;
  const views = look.offered.value;
  look.choose({ view: views[(views.indexOf(look.view.value) + 1) % views.length] });
}

function find(app: App): void {
  if (!app.isEmbedded) app.chooser.browse();
}

export const shortcuts = {
  playPause: { keys: ['Space', 'K'], run: (app) => app.togglePlaying() },
  nextLayer: { keys: ['ArrowRight', '.', 'PageDown'], run: (app) => app.stepBy(1) },
  previousLayer: { keys: ['ArrowLeft', ',', 'PageUp'], run: (app) => app.stepBy(-1) },
  firstLayer: { keys: ['Home'], run: ({ playback }) => playback.seek(0) },
  lastLayer: { keys: ['End'], run: ({ playback }) => playback.seek(Infinity) },
  faster: { keys: ['+', '='], run: ({ playback }) => playback.changeSpeed(1) },
  slower: { keys: ['-'], run: ({ playback }) => playback.changeSpeed(-1) },
  nextCase: { keys: ['N'], run: (app) => stepCase(app, 1) },
  previousCase: { keys: ['P'], run: (app) => stepCase(app, -1) },
  zoomIn: { keys: [']'], run: (app) => app.activeCamera.zoom(2) },
  zoomOut: { keys: ['['], run: (app) => app.activeCamera.zoom(1 / 2) },
  fit: { keys: ['0'], run: (app) => app.activeCamera.showAll() },
  nextView: { keys: ['V'], run: nextView },
  undo: { keys: ['$mod+Z', 'Backspace'], run: (app) => app.undo() },
  find: { keys: ['/'], run: find },
  present: { keys: ['F'], run: (app) => app.togglePresenting() },
  close: { keys: ['Escape'], run: close },
  help: { keys: ['?'], run: ({ dialog }) => (dialog.value = 'shortcuts') },
} satisfies Record<keyof Words['shortcuts']['actions'], Shortcut>;

export function keyLabel(words: Words, key: string): string {
  const labels: Record<string, string> = {
    Space: words.shortcuts.space,
    ArrowRight: '→',
    ArrowLeft: '←',
    PageDown: 'PgDn',
    PageUp: 'PgUp',
    Escape: 'Esc',
    '$mod+Z': 'Ctrl/⌘ Z',
  };
  return labels[key] ?? key;
}

export function listenForShortcuts(app: App): void {
  const isTaken = watchFocusedControl();
  addEventListener('keydown', (event) => {
    const key = isTaken(event) ? undefined : shortcutKeyOf(event);
    if (!key) return;
    const tool = app.toolbox.active.value;
    const direction = arrowKeys[key];
    const shortcut = Object.values<Shortcut>(shortcuts).find(({ keys }) => keys.includes(key));
    // A tool that moves a piece has the first claim on the arrow keys.
    if (direction && tool?.push) tool.push(direction);
    else if (shortcut) shortcut.run(app);
    else return;
    event.preventDefault();
  });
}

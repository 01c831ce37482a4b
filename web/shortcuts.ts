// The keyboard shortcuts that work anywhere outside a text box.
import { tinykeys } from 'tinykeys';
import type { Words } from '../lib/words';
import { isTyping } from './intake';
import type { App } from './model/app';
import { arrowKeys } from './model/directions';

interface Shortcut {
  keys: string[];
  run: (app: App) => void;
}

const stepCase = (app: App, by: number): void => {
  app.chooseCase((app.watched?.index ?? 0) + by);
};

function close({ toolbox, presenting, isEmbedded }: App): void {
  if (isEmbedded) return;
  if (toolbox.open.value) toolbox.open.value = undefined;
  else presenting.value = false;
}

export const shortcuts = {
  playPause: { keys: ['Space', 'K'], run: ({ playback }) => playback.toggle() },
  nextLayer: { keys: ['ArrowRight', '.', 'PageDown'], run: (app) => app.stepBy(1) },
  previousLayer: { keys: ['ArrowLeft', ',', 'PageUp'], run: (app) => app.stepBy(-1) },
  firstLayer: { keys: ['Home'], run: ({ playback }) => playback.seek(0) },
  lastLayer: { keys: ['End'], run: ({ playback }) => playback.seek(Infinity) },
  faster: { keys: ['+', '='], run: ({ playback }) => playback.changeSpeed(1) },
  slower: { keys: ['-'], run: ({ playback }) => playback.changeSpeed(-1) },
  nextCase: { keys: ['N'], run: (app) => stepCase(app, 1) },
  previousCase: { keys: ['P'], run: (app) => stepCase(app, -1) },
  zoomIn: { keys: [']'], run: ({ camera }) => camera.zoom(2) },
  zoomOut: { keys: ['['], run: ({ camera }) => camera.zoom(1 / 2) },
  fit: { keys: ['0'], run: ({ camera }) => camera.showAll() },
  undo: { keys: ['$mod+Z', 'Backspace'], run: ({ toolbox }) => toolbox.active.value?.undo?.() },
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

/** Whether the focused control has its own use for the key. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || isTyping(event)) return true;
  // A clicker must go on working wherever the last click left the focus.
  const owners = event.key.startsWith('Page') ? ['dialog'] : ['select', 'dialog'];
  if (event.code === 'Space') owners.push('button, summary, a, [type=checkbox], [type=radio]');
  if (/^(Arrow|Home|End)/.test(event.key)) owners.push('[type=radio], [type=range]');
  return event.target instanceof Element && !!event.target.closest(owners.join());
}

export function listenForShortcuts(app: App): void {
  const bindings = Object.values<Shortcut>(shortcuts).flatMap(({ keys, run }) => {
    const handle = (event: KeyboardEvent): void => {
      if (isTaken(event)) return;
      event.preventDefault();
      run(app);
    };
    // Which signs need Shift depends on the keyboard.
    const withShift = keys.filter((key) => /^\W$/.test(key)).map((key) => `Shift+${key}`);
    return [...keys, ...withShift].map((key) => [key, handle] as const);
  });
  // Listening first lets a tool that moves a piece have the arrow keys.
  window.addEventListener('keydown', (event) => {
    const tool = app.toolbox.active.value;
    const direction = arrowKeys[event.key];
    if (!tool?.push || !direction || event.altKey || isTaken(event)) return;
    event.preventDefault();
    tool.push(direction);
  });
  tinykeys(window, Object.fromEntries(bindings));
}

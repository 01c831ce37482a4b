// The keyboard shortcuts that work anywhere outside a text box.
import { tinykeys } from 'tinykeys';
import { isTyping } from './intake';
import type { App } from './model/app';

interface Shortcut {
  keys: string[];
  run: (app: App) => void;
}

const stepCase = (app: App, by: number): void => {
  app.chooseCase((app.watched?.index ?? 0) + by);
};

export const shortcuts = {
  playPause: { keys: ['Space', 'K'], run: ({ playback }) => playback.toggle() },
  nextLayer: { keys: ['ArrowRight', '.'], run: ({ playback }) => playback.stepBy(1) },
  previousLayer: { keys: ['ArrowLeft', ','], run: ({ playback }) => playback.stepBy(-1) },
  firstLayer: { keys: ['Home'], run: ({ playback }) => playback.seek(0) },
  lastLayer: { keys: ['End'], run: ({ playback }) => playback.seek(Infinity) },
  faster: { keys: ['+', '='], run: ({ playback }) => playback.changeSpeed(1) },
  slower: { keys: ['-'], run: ({ playback }) => playback.changeSpeed(-1) },
  nextCase: { keys: ['N'], run: (app) => stepCase(app, 1) },
  previousCase: { keys: ['P'], run: (app) => stepCase(app, -1) },
} satisfies Record<string, Shortcut>;

const keyLabels: Record<string, string> = { ArrowRight: '→', ArrowLeft: '←' };
export const keyLabel = (key: string): string => keyLabels[key] ?? key;

/** Whether the focused control has its own use for the key. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || isTyping(event)) return true;
  const owners =
    event.code === 'Space' ? 'button, summary, a, [type=checkbox], [type=radio], ' : '';
  return event.target instanceof Element && !!event.target.closest(`${owners}select, dialog`);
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
  tinykeys(window, Object.fromEntries(bindings));
}

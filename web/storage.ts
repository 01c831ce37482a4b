// What outlives a reload: preferences in localStorage, which can be read before the first paint,
// and the input in IndexedDB, which has room for it. Both records carry a format version.
import { effect } from '@preact/signals';
import { createStore, get, set } from 'idb-keyval';
import { examples, firstExample } from './examples';
import type { App, Document } from './model/app';
import type { Preferences, Settings } from './model/settings';

const preferencesKey = 'statewave';

interface SavedInput {
  version: 1;
  own: Document | undefined;
  /** The id of the example on show instead, if any. */
  example: string | undefined;
}

// A browser may refuse storage, as some do in private windows. The page then works without it.
function warn(error: unknown): undefined {
  console.warn('Storage is not available.', error);
}

export function keepPreferences(settings: Settings): void {
  try {
    const saved = JSON.parse(localStorage.getItem(preferencesKey) ?? '{}') as Partial<Preferences>;
    settings.change(saved);
    effect(() => {
      const record = { ...settings.preferences.value, version: 1 };
      localStorage.setItem(preferencesKey, JSON.stringify(record));
    });
  } catch (error) {
    warn(error);
  }
}

const store = createStore('statewave', 'input');

/** Takes back the viewer's own input, and returns what shows it, or the example last looked at. */
export async function restoreInput(app: App): Promise<() => void> {
  const read = async (): Promise<SavedInput | undefined> => get('current', store);
  const saved = await read().catch(warn);
  // The viewer may have been quicker than the disk.
  if (app.ownDocument.value) return () => undefined;
  app.ownDocument.value = saved?.own;
  return () => {
    const example = examples.find(({ id }) => id === saved?.example);
    if (saved?.own && !example) app.open(saved.own.text, saved.own.puzzle);
    else app.showExample(example ?? firstExample);
  };
}

export function keepInput(app: App): void {
  const write = async (record: SavedInput): Promise<void> => set('current', record, store);
  // Writes never queue up: while one is under way, only the latest record waits.
  let writing = Promise.resolve();
  let waiting: SavedInput | undefined;
  effect(() => {
    const example = app.example.value?.id;
    // A link, a report and made tests are only looked at.
    if (!example && !app.showsOwn) return;
    waiting = { version: 1, own: app.ownDocument.value, example };
    writing = writing.then(async () => {
      const record = waiting;
      waiting = undefined;
      if (record) await write(record).catch(warn);
    });
  });
}

// What outlives a reload: preferences in localStorage, which can be read before the first paint,
// and the input in IndexedDB, which has room for it. Both records carry a format version.
import { effect } from '@preact/signals';
import { createStore, get, set } from 'idb-keyval';
import { examples, firstExample } from './examples';
import type { App, Document } from './model/app';
import type { Preferences, Settings } from './model/settings';

const preferencesKey = 'statewave';

/** Under keys of their own, so that a tab writes only what it has changed. */
interface Saved {
  own: Document & { version: 1 };
  /** The id of the example on show instead, if any. */
  example: { version: 1; id: string | undefined };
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

async function read<Key extends keyof Saved>(key: Key): Promise<Saved[Key] | undefined> {
  try {
    return await get(key, store);
  } catch (error) {
    warn(error);
    return undefined;
  }
}

/** Writes never queue up: while one is under way, only the latest record waits. */
function writer<Key extends keyof Saved>(key: Key): (record: Saved[Key]) => void {
  let writing = Promise.resolve();
  let waiting: Saved[Key] | undefined;
  return (record) => {
    waiting = record;
    writing = writing
      .then(() => {
        const latest = waiting;
        waiting = undefined;
        return latest && set(key, latest, store);
      })
      .catch(warn);
  };
}

/** Takes back the viewer's own input and keeps it saved. Returns what shows it, or the last example. */
export async function keepInput(app: App): Promise<() => void> {
  const [saved, last] = await Promise.all([read('own'), read('example')]);
  const restored = saved && { text: saved.text, puzzle: saved.puzzle };
  // The viewer may have been quicker than the disk.
  const isLate = !!app.ownDocument.value;
  if (!isLate) app.ownDocument.value = restored;

  const [writeOwn, writeExample] = [writer('own'), writer('example')];
  app.ownDocument.subscribe((own) => {
    if (own && own !== restored) writeOwn({ version: 1, ...own });
  });
  effect(() => {
    const id = app.example.value?.id;
    // A link, a report and made tests are only looked at.
    if (id ?? app.showsOwn) writeExample({ version: 1, id });
  });

  return () => {
    if (isLate) return;
    const example = examples.find(({ id }) => id === last?.id);
    if (restored && !example) app.showOwn();
    else app.showExample(example ?? firstExample);
  };
}

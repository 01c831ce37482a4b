// Preferences are kept in localStorage, which can be read before the first paint.
import type { Preferences, Settings } from '../model/settings';

const key = 'statewave';

const saved = (): Partial<Preferences> =>
  JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<Preferences>;

/** A browser may refuse storage, as some do in private windows. The page then works without it. */
function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    console.warn('Storage is not available.', error);
  }
}

/** Each tab writes only what was changed in it, and follows what the others write. */
export function keepPreferences(settings: Settings): void {
  const follow = (): void => attempt(() => settings.restore(saved()));
  follow();
  addEventListener('storage', (event) => {
    if (event.key === key) follow();
  });
  settings.onChange = (change) =>
    attempt(() => localStorage.setItem(key, JSON.stringify({ ...saved(), ...change, version: 1 })));
}

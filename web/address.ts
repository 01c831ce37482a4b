// What the address asks for: a link's moment, or the file that `statewave serve` was given.
import { fragmentIn } from './links/recognise';
import type { App } from './model/app';

async function openServedFile(app: App, instead: () => void): Promise<void> {
  const response = await fetch('./input.txt').catch(() => undefined);
  if (response?.ok) app.visit({ text: await response.text(), puzzle: '' });
  else instead();
}

/** Shows what the address names or, where it names nothing, what `usual` shows. */
export function followAddress(app: App, usual: () => void): void {
  let stopWatching: (() => void) | undefined;

  async function follow(instead: () => void): Promise<void> {
    stopWatching?.();
    const fragment = fragmentIn(location.hash);
    if (fragment) await app.openLink(fragment, instead);
    else if (location.hash === '#file') await openServedFile(app, instead);
    else instead();

    // Once other input is on show, a reload must not bring this back in its place.
    const named = app.document.value;
    stopWatching = app.document.subscribe(({ text }) => {
      if (text !== named.text && location.hash)
        history.replaceState(null, '', location.pathname + location.search);
    });
  }

  void follow(usual);
  addEventListener('hashchange', () => void follow(() => undefined));
}

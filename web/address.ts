// Keeps the address and the screen in agreement. A link stands in the fragment for as long as it is
// on show. Anything else is named in the state of the tab's history, which outlives a reload.
import { fragmentsIn, isEmbed } from './links/recognise';
import type { App } from './model/app';
import { blank, type Place } from './model/document';
import { openLink } from './model/opening';

/** What `statewave serve FILE` leads to. */
const servedFile: Place = { kind: 'address', id: 'file' };

async function served(path: string): Promise<string | undefined> {
  const response = await fetch(`.${path}`).catch(() => undefined);
  return response?.ok ? response.text() : undefined;
}

async function openServedFile(app: App): Promise<boolean> {
  const given = (await served('/given.json')) ?? '';
  // Another host has at most the input, and may answer any other path with a page.
  const { puzzle = '', files = ['/input.txt'] } = (
    given.startsWith('{') ? JSON.parse(given) : {}
  ) as { puzzle?: string; files?: string[] };
  const [text, program] = await Promise.all(
    ['/input.txt', '/program.txt'].map(async (path) =>
      files.includes(path) ? served(path) : undefined,
    ),
  );
  if (text !== undefined) app.input.visit(servedFile, { text, puzzle });
  if (program !== undefined) app.toolbox.hand(program);
  return text !== undefined;
}

/** An entry that was emptied or deleted is still a step of the history, and shows as empty. */
async function returnTo({ input }: App, place: Place): Promise<boolean> {
  const going = input.goTo(place);
  const isLatest = input.watchRequests();
  if (await going) return true;
  // A page that has just loaded has something better to show.
  if (!input.place.value) return false;
  if (isLatest()) input.visit(place, blank);
  return true;
}

/** Whether there was anything to show. */
async function showWhatIsNamed(app: App): Promise<boolean> {
  const fragments = fragmentsIn(location.hash);
  if (fragments) return openLink(app, fragments);
  if (location.hash === `#${servedFile.id}`) return openServedFile(app);
  const place = history.state as Place | null;
  return !!place && returnTo(app, place);
}

/** `usual` is for an address that names nothing. A frame in another page has none, and no history. */
export function followAddress(app: App, usual?: Place): void {
  let following = 0;

  function record(place: Place | undefined): void {
    if (!place || !usual) return;
    const hash = place.kind === 'address' ? `#${place.id}` : '';
    // Back returns to a link, and from one. It need not go through every paste.
    const method = hash === location.hash || following > 0 ? 'replaceState' : 'pushState';
    history[method](hash ? null : place, '', location.pathname + location.search + hash);
  }

  async function follow(): Promise<void> {
    following++;
    if (!(await showWhatIsNamed(app)) && usual && !app.input.place.value) {
      const refusal = app.input.refusal.value;
      await app.input.goTo(usual);
      app.input.refusal.value = refusal;
    }
    if (following === 1) record(app.input.place.value);
    following--;
  }

  // The viewer may have been quicker than the disk.
  if (!app.input.place.value) void follow();
  app.input.place.subscribe(record);
  addEventListener('popstate', () => {
    if (isEmbed(location.hash.slice(1)) !== app.isEmbedded) location.reload();
    app.leaveOverlays();
    void follow();
  });
}

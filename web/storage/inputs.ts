// Recent inputs are kept in IndexedDB, which has room for them. docs/links.md describes the records.
import { createStore, delMany, get, getMany, keys, set, setMany, type UseStore } from 'idb-keyval';
import type { Document, Place } from '../model/document';
import { headingOf, newId, type Entry, type Heading, type News, type Shelf } from '../model/recent';

const version = 2;

const headingKey = (id: string): string => `heading ${id}`;
const documentKey = (id: string): string => `document ${id}`;

/** A browser that refuses storage throws at once. Here every call rejects instead. */
function openStore(): UseStore {
  const store = createStore('statewave', 'input');
  return async (mode, use) => store(mode, use);
}

/** Firefox refuses this along with storage. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('statewave');
  } catch {
    return undefined;
  }
}

export class SavedInputs implements Shelf {
  private readonly store = openStore();
  private readonly otherTabs = openChannel();

  async headings(): Promise<Heading[]> {
    const all = await keys<string>(this.store);
    const wanted = all.filter((key) => key.startsWith(headingKey('')));
    // Another tab may have removed one meanwhile.
    return (await getMany<Heading | undefined>(wanted, this.store)).flatMap((each) => each ?? []);
  }

  read(id: string): Promise<Document | undefined> {
    return get(documentKey(id), this.store);
  }

  write({ heading, document }: Entry): Promise<void> {
    const records: [string, object][] = [[headingKey(heading.id), { ...heading, version }]];
    if (document) records.push([documentKey(heading.id), { ...document, version }]);
    return setMany(records, this.store);
  }

  remove(ids: string[]): Promise<void> {
    return delMany([...ids.map(headingKey), ...ids.map(documentKey)], this.store);
  }

  announce(news: News): void {
    this.otherTabs?.postMessage(news);
  }

  listen(hear: (news: News) => void): void {
    this.otherTabs?.addEventListener('message', ({ data }: MessageEvent<News>) => hear(data));
  }

  /** What was last put on show in any tab, and so what a new tab begins with. */
  lastPlace(): Promise<Place | undefined> {
    return get('last', this.store);
  }

  keepLastPlace(place: Place): Promise<void> {
    return set('last', { ...place, version }, this.store);
  }

  /** Version 1 kept one input, and the example that was on show in its place. */
  async migrate(): Promise<void> {
    const [own, example] = await Promise.all([
      get<Document>('own', this.store),
      get<{ id?: string }>('example', this.store),
    ]);
    if (!own && !example) return;
    if (own?.text.trim()) {
      const [id, document] = [newId(), { text: own.text, puzzle: own.puzzle }];
      await this.write({ heading: headingOf(id, document), document });
      await this.keepLastPlace({ kind: 'entry', id });
    }
    if (example?.id) await this.keepLastPlace({ kind: 'example', id: example.id });
    await delMany(['own', 'example'], this.store);
  }
}

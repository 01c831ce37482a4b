// The viewer's recent inputs, which all tabs share. An entry is changed only by the tab that began
// it, and only until some tab opens it again. Any other change begins a new entry, so no
// tab can overwrite what another shows.
import { signal } from '@preact/signals';
import type { Document } from './document';

/** What the list shows of an entry, whose text may be too large to keep at hand. */
export interface Heading extends Omit<Document, 'text'> {
  id: string;
  changedAt: number;
  opening: string;
  length: number;
  /** How it was last read, if it held any case. */
  reading?: { puzzle: string; cases: number };
}

export interface Entry {
  heading: Heading;
  /** Absent where only the heading has changed. */
  document?: Document;
}

/** What a tab tells the others after each thing that it does to the shelf. */
export interface News {
  opened?: string;
  crowdedOut?: string[];
}

/** Where entries outlive the page. Any call may fail. */
export interface Shelf {
  headings(): Promise<Heading[]>;
  read(id: string): Promise<Document | undefined>;
  write(entry: Entry): Promise<void>;
  remove(ids: string[]): Promise<void>;
  announce(news: News): void;
}

export const mostEntries = 50;
const openingLength = 2000;

// Not randomUUID, which a page from a plain http:// host lacks.
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const headingOf = (id: string, { text, ...rest }: Document): Heading => ({
  ...rest,
  id,
  changedAt: Date.now(),
  opening: text.slice(0, openingLength),
  length: text.length,
});

const mannerOf = ({ puzzle, grid }: Omit<Document, 'text'>): string =>
  JSON.stringify([puzzle, grid]);

export class Recent {
  /** Newest first. */
  readonly headings = signal<Heading[]>([]);
  /** Whether the browser refuses to save, so that entries last only as long as the page. */
  readonly isRefused = signal(false);

  /** The entry that was last on show in this tab, and whether a change may still go into it. */
  private latest: { id: string; document: Document; isGrowing: boolean } | undefined;
  private readonly unsaved = new Map<string, Entry>();
  private busy = Promise.resolve();

  constructor(private readonly shelf?: Shelf) {}

  /** This tab's last entry or, without that, the newest. What the page made counts for less. */
  get own(): Heading | undefined {
    const headings = this.headings.value;
    const given = headings.filter(({ isMade }) => !isMade);
    return given.find(({ id }) => id === this.latest?.id) ?? given[0] ?? headings[0];
  }

  /** Returns the new entry's id. A short input that is there already only moves to the top. */
  add(document: Document): string {
    const { text, isMade } = document;
    const twin = this.headings.value.find(
      (each) =>
        each.length === text.length &&
        each.opening === text &&
        mannerOf(each) === mannerOf(document),
    );
    const id = twin?.id ?? newId();
    if (twin) this.shelf?.announce({ opened: id });
    this.latest = { id, document, isGrowing: !twin && !isMade };
    this.keep(id, document);
    return id;
  }

  /** Returns the id of the entry that holds the change. */
  change(id: string | undefined, document: Document): string {
    const { latest } = this;
    if (!latest?.isGrowing || latest.id !== id) return this.add(document);
    latest.document = document;
    this.keep(latest.id, document);
    return latest.id;
  }

  /** Keeps the entry as it is, so that the next change begins another. */
  seal(): void {
    if (this.latest) this.latest.isGrowing = false;
  }

  async read(id: string): Promise<Document | undefined> {
    return this.unsaved.get(id)?.document ?? this.shelf?.read(id).catch(() => undefined);
  }

  /** Notes that this tab shows an entry that it has read. */
  open(id: string, document: Document): void {
    this.latest = { id, document, isGrowing: false };
    this.shelf?.announce({ opened: id });
  }

  describe(id: string, reading: Heading['reading']): void {
    const heading = this.headings.value.find((each) => each.id === id);
    if (!heading || JSON.stringify(heading.reading) === JSON.stringify(reading)) return;
    this.save({ ...this.unsaved.get(id), heading: { ...heading, reading } });
  }

  /** Returns what brings the entry back. */
  async remove(heading: Heading): Promise<() => void> {
    const document = await this.read(heading.id);
    if (this.latest?.id === heading.id) this.latest = undefined;
    this.drop([heading.id], {});
    return () => document && this.save({ heading, document });
  }

  /** Catches up with the shelf, which another tab may have changed. */
  refresh({ opened, crowdedOut }: News = {}): Promise<void> {
    const { latest } = this;
    if (opened === latest?.id) this.seal();
    if (latest && crowdedOut?.includes(latest.id)) this.keep(latest.id, latest.document);
    return this.inTurn(async (shelf) => {
      const saved = (await shelf.headings()).filter(({ id }) => !this.unsaved.has(id));
      this.list([...Array.from(this.unsaved.values(), ({ heading }) => heading), ...saved]);
    });
  }

  private keep(id: string, document: Document): void {
    if (!/\S/.test(document.text)) {
      this.drop([id], {});
      return;
    }
    this.save({ heading: headingOf(id, document), document });
    const crowdedOut = this.headings.value.slice(mostEntries).map((each) => each.id);
    if (crowdedOut.length > 0) this.drop(crowdedOut, { crowdedOut });
  }

  /** Writes never pile up: of those that wait for one entry, only the last is made. */
  private save(entry: Entry): void {
    const { id } = entry.heading;
    this.unsaved.set(id, entry);
    this.list([entry.heading, ...this.headings.value.filter((each) => each.id !== id)]);
    void this.inTurn(async (shelf) => {
      if (this.unsaved.get(id) !== entry) return;
      await shelf.write(entry);
      if (this.unsaved.get(id) === entry) this.unsaved.delete(id);
      if (this.unsaved.size === 0) this.isRefused.value = false;
      shelf.announce({});
    });
  }

  private drop(ids: string[], news: News): void {
    for (const id of ids) this.unsaved.delete(id);
    this.list(this.headings.value.filter(({ id }) => !ids.includes(id)));
    void this.inTurn(async (shelf) => {
      await shelf.remove(ids);
      shelf.announce(news);
    });
    // A refresh that was under way may list them again.
    void this.refresh();
  }

  private list(headings: Heading[]): void {
    this.headings.value = headings.sort((a, b) => b.changedAt - a.changedAt);
  }

  private inTurn(task: (shelf: Shelf) => Promise<void>): Promise<void> {
    return (this.busy = this.busy
      .then(() => this.shelf && task(this.shelf))
      .catch(() => void (this.isRefused.value = true)));
  }
}

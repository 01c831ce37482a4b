// The input on show: where it is kept, how it is changed, and the search that each change begins.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { isTooLarge, tooLarge } from '../../lib/text/decode';
import { examples, firstExample, type Example } from '../../puzzles';
import { atOutcome, playing, type Arrival } from './arrival';
import { blank, withLineFeeds, type Document, type Place } from './document';
import { textOf, type Refusal } from './files';
import type { Recent } from './recent';
import type { Settings } from './settings';
import type { Workspace } from './workspace';

export class Input {
  readonly document = signal(blank);
  readonly place = signal<Place | undefined>(undefined);
  /** The example on show, until it is changed. */
  readonly example = computed(() => {
    const place = this.place.value;
    return place?.kind === 'example' ? examples.find(({ id }) => id === place.id) : undefined;
  });
  readonly refusal = signal<Refusal | undefined>(undefined);
  /** From when the clipboard could not be read until other input comes. */
  readonly awaitsPaste = signal(false);
  /** That of the case on its way to the board. */
  arrival = playing;
  /** Counts the requests for input, so that a slow one never lands over a later one. */
  private requests = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly recent: Recent,
    private readonly settings: Settings,
  ) {
    effect(() => {
      const [id, summary] = [this.entry, workspace.summary.value];
      if (id === undefined || !summary || workspace.isStale.value) return;
      const reading = { puzzle: summary.puzzle, cases: summary.cases.length };
      untracked(() => recent.describe(id, reading.cases > 0 ? reading : undefined));
    });
    // The budget may be changed in another tab too.
    settings.memoryMb.subscribe(() => {
      if (this.place.value) this.search(this.caseIndex, atOutcome);
    });
  }

  /** The id of the recent input on show, if one is. */
  get entry(): string | undefined {
    return this.place.value?.kind === 'entry' ? this.place.value.id : undefined;
  }

  get caseIndex(): number {
    return this.workspace.watched.value?.index ?? 0;
  }

  showExample({ id, text, problem }: Example): void {
    this.visit({ kind: 'example', id }, { text, puzzle: '', leaning: problem });
  }

  /** Shows an example or a recent input. Returns false for one that has been deleted. */
  async goTo({ kind, id }: Place): Promise<boolean> {
    if (kind === 'example') {
      this.showExample(examples.find((example) => example.id === id) ?? firstExample);
      return true;
    }
    const isLatest = this.request();
    const document = await this.recent.read(id);
    if (document && isLatest()) {
      this.recent.open(id, document);
      this.visit({ kind, id }, document);
    }
    return !!document;
  }

  /** Shows input that is already kept at that place. */
  visit(place: Place, document: Document, index = 0, arrival = playing): void {
    const shown = this.place.value;
    this.requests++;
    batch(() => {
      this.awaitsPaste.value = false;
      if (place.kind !== shown?.kind || place.id !== shown.id) this.place.value = place;
      this.document.value = withLineFeeds(document);
      this.search(index, arrival);
    });
  }

  /** Begins a new entry among the recent inputs. */
  add(given: Document): void {
    const document = withLineFeeds(given);
    this.visit({ kind: 'entry', id: this.recent.add(document) }, document);
  }

  /** A small change, whose outcome is shown at once. `index` is the case that it touched. */
  edit(change: Partial<Document>, index = this.caseIndex): void {
    this.change(change, index, atOutcome);
  }

  /** Reads the same text in another way, and plays its first case. */
  reread(manner: Pick<Partial<Document>, 'puzzle' | 'leaning'>): void {
    this.change(manner, 0, playing);
  }

  chooseCase(index: number): void {
    if (index < 0 || index >= this.workspace.caseCount.value) return;
    this.arrival = playing;
    void this.workspace.watch(index);
  }

  /** Nothing where one is refused, which it then says. */
  async readFiles(files: File[]): Promise<string | undefined> {
    const text = files.length > 0 ? await textOf(files) : undefined;
    if (typeof text !== 'object') return text;
    this.refusal.value = text;
    return undefined;
  }

  /** Whether text is small enough to take in. If not, says so. */
  admits(text: string): boolean {
    const admitted = !isTooLarge(text);
    if (!admitted) this.refusal.value = { cause: tooLarge };
    return admitted;
  }

  /** Calls off every earlier request. Returns whether this is still the last. */
  request(): () => boolean {
    this.requests++;
    return this.watchRequests();
  }

  /** Returns whether no input has been asked for since. */
  watchRequests(): () => boolean {
    const { requests } = this;
    return () => requests === this.requests;
  }

  private change(change: Partial<Document>, index: number, arrival: Arrival): void {
    const { text, puzzle, leaning, grid } = { ...this.document.value, ...change };
    const document = { text, puzzle, leaning, grid };
    const id = this.recent.change(this.entry, document);
    this.visit({ kind: 'entry', id }, document, index, arrival);
  }

  private search(index: number, arrival: Arrival): void {
    const { text, puzzle, leaning, grid } = this.document.value;
    const { preferences, memoryMb } = this.settings;
    const preferred = [leaning ?? [], preferences.value.preferred ?? []].flat();
    this.refusal.value = undefined;
    this.arrival = arrival;
    void this.workspace.load({ text, puzzle, preferred, grid, memoryMb: memoryMb.value }, index);
  }
}

// The view model. Panels read its signals and send it intents; it knows nothing of the DOM.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Cell } from '../../lib/engine';
import { isTooLarge, tooLarge } from '../../lib/text/decode';
import { examples, firstExample, type Example } from '../examples';
import { fragmentsIn } from '../links/recognise';
import type { Connector } from '../worker/solver';
import { Camera } from './camera';
import { blank, withLineFeeds, type Document, type Place } from './document';
import { textOf, type Refusal } from './files';
import { Finale } from './finale';
import { Playback } from './playback';
import { Recent } from './recent';
import { Settings } from './settings';
import { Toolbox } from './toolbox';
import { Walk } from './walk';
import type { WatchedCase } from './watched-case';
import { Workspace } from './workspace';

/** How a case comes onto the board: playing from its start, or paused on a layer. */
export interface Arrival {
  layer?: number;
  onShown?: () => void;
  onSearched?: (watched: WatchedCase) => void;
}

const playing: Arrival = {};
const atOutcome: Arrival = { layer: Infinity };

export class App {
  readonly settings = new Settings();
  readonly toolbox = new Toolbox();
  readonly camera = new Camera();
  readonly workspace: Workspace;
  readonly playback: Playback;

  readonly document = signal(blank);
  readonly place = signal<Place | undefined>(undefined);
  /** The example on show, until it is changed. */
  readonly example = computed(() => {
    const place = this.place.value;
    return place?.kind === 'example' ? examples.find(({ id }) => id === place.id) : undefined;
  });
  readonly refusal = signal<Refusal | undefined>(undefined);

  /** Whether some of the page's code failed to arrive. */
  readonly isIncomplete = signal(false);
  /** Whether the board fills the screen, with the answer and the layers to come hidden. */
  readonly presenting = signal(false);
  readonly dialog = signal<'recent' | 'share' | 'export' | 'settings' | 'shortcuts' | undefined>(
    undefined,
  );

  private readonly routeFinale = signal<Finale | undefined>(undefined);
  /** Present while the goal's layer is on show. */
  readonly finale = computed(() =>
    this.playback.atEnd.value && !this.toolbox.rival.value ? this.routeFinale.value : undefined,
  );
  /** Through the layers, or along the route that follows them. */
  readonly isPlaying = computed(
    () => this.playback.playing.value || !!this.finale.value?.moving.value,
  );
  readonly moving = computed(
    () =>
      this.playback.moving.value ||
      !!this.finale.value?.moving.value ||
      !!this.toolbox.active.value?.moving?.value,
  );

  /** That of the case on the board, and that of the one on its way. */
  private arrival = playing;
  private nextArrival = playing;
  /** Counts the requests for input, so that a slow one never lands over a later one. */
  private requests = 0;

  constructor(
    connector: Connector,
    readonly recent = new Recent(),
    /** Whether this is a frame in another page, with no panels. */
    readonly isEmbedded = false,
  ) {
    this.workspace = new Workspace(connector, (watched) => {
      this.routeFinale.value = undefined;
      if (watched) this.camera.lookAt(watched.scene);
      if (this.toolbox.open.value === 'why') this.toolbox.open.value = undefined;
      const { layer, onShown } = (this.arrival = this.nextArrival);
      const { hovered } = this.toolbox;
      if (hovered.value && !watched?.contains(hovered.value)) hovered.value = undefined;
      onShown?.();
      this.playback.reset(layer ?? 0, layer === undefined && !!watched && !this.presenting.value);
    });
    this.playback = new Playback(() => {
      const rival = this.toolbox.rival.value;
      return {
        lastLayer: Math.max(this.watched?.lastLayer ?? 0, rival?.lastLayer ?? 0),
        growing: !!this.watched?.searching.value || !!rival?.growing,
      };
    });
    effect(() => {
      const { watched } = this;
      const moves = watched?.answer.value?.moves;
      if (watched && moves !== undefined) void this.prepareFinale(watched, moves);
    });
    effect(() => {
      const { watched } = this;
      if (!watched || watched.searching.value) return;
      const { onSearched, ...rest } = this.arrival;
      this.arrival = rest;
      // After the layer has settled, whose every change leaves a selected state.
      if (onSearched) queueMicrotask(() => onSearched(watched));
    });
    effect(() => {
      const [id, summary] = [this.entry, this.workspace.summary.value];
      if (id === undefined || !summary || this.workspace.isStale.value) return;
      const reading = { puzzle: summary.puzzle, cases: summary.cases.length };
      untracked(() => this.recent.describe(id, reading.cases > 0 ? reading : undefined));
    });
    // The budget may be changed in another tab too.
    this.settings.memoryMb.subscribe(() => {
      if (this.place.value) this.search(this.watched?.index ?? 0, atOutcome);
    });
    // To turn to the layers is to leave a selected state, which hides them.
    const leaveState = (): void => this.workspace.watched.peek()?.selection.clearState();
    this.playback.layer.subscribe(leaveState);
    this.playback.playing.subscribe((playing) => {
      if (playing) leaveState();
    });
    effect(() => {
      if (this.watched?.selection.isWanted.value) this.playback.playing.value = false;
    });
    effect(() => {
      const finale = this.finale.value;
      untracked(() => {
        if (this.arrival.layer === undefined && !this.settings.reducedMotion.value)
          finale?.restart();
        else finale?.skip();
        if (finale) this.arrival = playing;
      });
    });
  }

  get watched(): WatchedCase | undefined {
    return this.workspace.watched.value;
  }

  /** The id of the recent input on show, if one is. */
  get entry(): string | undefined {
    return this.place.value?.kind === 'entry' ? this.place.value.id : undefined;
  }

  showExample({ id, text }: Example): void {
    this.visit({ kind: 'example', id }, { text, puzzle: '' });
  }

  /** Shows an example or a recent input. One that has been deleted is blank. */
  async goTo({ kind, id }: Place): Promise<void> {
    if (kind === 'example') {
      this.showExample(examples.find((example) => example.id === id) ?? firstExample);
      return;
    }
    const isLatest = this.request();
    const document = (await this.recent.read(id)) ?? blank;
    if (!isLatest()) return;
    this.recent.open(id, document);
    this.visit({ kind, id }, document);
  }

  /** Shows input that is already kept at that place. */
  visit(place: Place, document: Document, index = 0, arrival = playing): void {
    const shown = this.place.value;
    this.requests++;
    batch(() => {
      if (place.kind !== shown?.kind || place.id !== shown.id) this.place.value = place;
      this.document.value = withLineFeeds(document);
      this.search(index, arrival);
    });
  }

  /** New input, whose first case plays, or a link. */
  open(text: string, puzzle = ''): void {
    const fragments = fragmentsIn(text);
    if (fragments) void this.openLink(fragments);
    else if (this.admits(text)) this.add({ text, puzzle });
  }

  /** Begins a new entry among the recent inputs. */
  add(given: Document): void {
    const document = withLineFeeds(given);
    this.visit({ kind: 'entry', id: this.recent.add(document) }, document);
  }

  /** Takes the first fragment that is whole. Returns false where the link is refused. */
  async openLink(fragments: string[]): Promise<boolean> {
    const isLatest = this.request();
    const links = await import('../links/moment').catch(() => undefined);
    return (await links?.openLink(this, fragments, isLatest)) ?? false;
  }

  /** Code that is fetched on demand did not come. Browsers do not try again until a reload. */
  reportMissingPart(): void {
    this.isIncomplete.value = true;
    this.dialog.value = this.toolbox.open.value = undefined;
  }

  /** A small change, whose outcome is shown at once. `index` is the case that it touched. */
  edit(change: Partial<Document>, index = this.watched?.index ?? 0): void {
    this.change(change, index, atOutcome);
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

  choosePuzzle(puzzle: string): void {
    this.change({ puzzle }, 0, playing);
  }

  chooseCase(index: number): void {
    if (index < 0 || index >= this.workspace.caseCount.value) return;
    this.nextArrival = playing;
    void this.workspace.watch(index);
  }

  togglePlaying(): void {
    const finale = this.finale.value;
    if (this.isPlaying.value) this.pause();
    else if (finale && !finale.isOver.value) finale.paused.value = false;
    else this.playback.toggle();
  }

  pause(): void {
    this.playback.playing.value = false;
    if (this.finale.value) this.finale.value.paused.value = true;
  }

  /** Closes whatever covers the page, as other input comes from the address. */
  leaveOverlays(): void {
    this.dialog.value = undefined;
    this.presenting.value = false;
  }

  /** A presentation starts paused on the first layer, with no tool that tells the answer. */
  togglePresenting(): void {
    batch(() => {
      this.presenting.value = !this.presenting.value && !!this.watched;
      if (!this.presenting.value) return;
      const { open } = this.toolbox;
      if (open.value !== 'steps' && open.value !== 'whatIf') open.value = undefined;
      this.playback.reset(0, false);
    });
  }

  /** A click or a tap on the board. */
  press(cell: Cell): void {
    const tool = this.toolbox.active.value;
    if (tool?.press) {
      tool.press(cell);
    } else if (this.isEmbedded || (this.presenting.value && this.toolbox.open.value === 'steps')) {
      // There would be no way back from the inspector.
      this.toolbox.hovered.value = cell;
    } else if (this.watched && !this.watched.isDraft) {
      this.playback.playing.value = false;
      this.finale.value?.skip();
      this.watched.selection.clearState();
      this.watched.selection.cell.value = cell;
      this.toolbox.open.value = 'inspect';
    }
  }

  /** Forwards or backwards through whatever is on show: layers, moves or single steps. */
  stepBy(steps: number): void {
    const tool = this.toolbox.active.value;
    if (tool?.stepBy) tool.stepBy(steps);
    else this.playback.stepBy(steps);
  }

  tick(seconds: number): void {
    batch(() => {
      const tool = this.toolbox.active.value;
      if (tool?.moving?.value) tool.tick?.(seconds);
      this.playback.tick(seconds);
      if (this.finale.value?.moving.value) {
        this.finale.value.tick(seconds * this.playback.speed.value);
      }
    });
  }

  /** Returns whether no other input has been asked for since. */
  private request(): () => boolean {
    const request = ++this.requests;
    return () => request === this.requests;
  }

  private change(change: Partial<Document>, index: number, arrival: Arrival): void {
    const { text, puzzle } = { ...this.document.value, ...change };
    const id = this.recent.change(this.entry, { text, puzzle });
    this.visit({ kind: 'entry', id }, { text, puzzle }, index, arrival);
  }

  private search(index: number, arrival: Arrival): void {
    const { text, puzzle } = this.document.value;
    this.refusal.value = undefined;
    this.nextArrival = arrival;
    void this.workspace.load({ text, puzzle, memoryMb: this.settings.memoryMb.value }, index);
  }

  private async prepareFinale(watched: WatchedCase, moves: string): Promise<void> {
    this.routeFinale.value = new Finale(await Walk.open(watched.solver, moves));
  }
}

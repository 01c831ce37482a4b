// The view model. Panels read its signals and send it intents; it knows nothing of the DOM.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Cell, Message } from '../../lib/engine';
import { decode, isTooLarge, mostInputBytes, tooLarge } from '../../lib/text/decode';
import type { Example } from '../examples';
import { fragmentIn } from '../links/recognise';
import type { Connector } from '../worker/solver';
import { Camera } from './camera';
import { Finale } from './finale';
import { Playback } from './playback';
import { Settings } from './settings';
import { Toolbox } from './toolbox';
import { Walk } from './walk';
import type { WatchedCase } from './watched-case';
import { Workspace } from './workspace';

/** Input, with the puzzle to read it as: an id, or the empty string to detect it. */
export interface Document {
  text: string;
  puzzle: string;
}

/** How a case comes onto the board: playing from its start, or paused on a layer. */
export interface Arrival {
  layer?: number;
  onShown?: () => void;
  onSearched?: (watched: WatchedCase) => void;
}

const playing: Arrival = {};
const atOutcome: Arrival = { layer: Infinity };

/** The editor knows one kind of line break, and offsets must mean the same there and here. */
const withLineFeeds = (document: Document): Document =>
  document.text.includes('\r')
    ? { ...document, text: document.text.replace(/\r\n?/g, '\n') }
    : document;

export class App {
  readonly settings = new Settings();
  readonly toolbox = new Toolbox();
  readonly camera = new Camera();
  readonly workspace: Workspace;
  readonly playback: Playback;

  readonly document = signal<Document>({ text: '', puzzle: '' });
  /** The example on show, until it is changed. */
  readonly example = signal<Example | undefined>(undefined);
  /** The last input that was the viewer's own, which an example or a link does not replace. */
  readonly ownDocument = signal<Document | undefined>(undefined);
  /** Why a file or a paste was turned away, leaving the input as it was. */
  readonly refusal = signal<{ name?: string; cause: Message } | undefined>(undefined);

  /** Whether some of the page's code failed to arrive. */
  readonly isIncomplete = signal(false);
  /** Whether the board fills the screen, with the answer and the layers to come hidden. */
  readonly presenting = signal(false);
  readonly dialog = signal<'share' | 'export' | 'settings' | 'shortcuts' | undefined>(undefined);

  private readonly routeFinale = signal<Finale | undefined>(undefined);
  /** Present while the goal's layer is on show. */
  readonly finale = computed(() =>
    this.playback.atEnd.value && !this.toolbox.rival.value ? this.routeFinale.value : undefined,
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

  constructor(
    connector: Connector,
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
    // To turn to the layers is to leave a selected state, which hides them.
    const leaveState = (): void => this.workspace.watched.peek()?.selection.clearState();
    this.playback.layer.subscribe(leaveState);
    this.playback.playing.subscribe((playing) => {
      if (playing) leaveState();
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

  showExample(example: Example): void {
    batch(() => {
      this.visit({ text: example.text, puzzle: '' });
      this.example.value = example;
    });
  }

  showOwn(): void {
    if (this.ownDocument.value) this.visit(this.ownDocument.value);
  }

  /** Whether the input on show is the viewer's own. */
  get showsOwn(): boolean {
    return this.document.value === this.ownDocument.value;
  }

  /** Shows input from elsewhere, and leaves the viewer's own where it is kept. */
  visit(document: Document, index = 0, arrival = playing): void {
    batch(() => {
      this.example.value = undefined;
      this.load(withLineFeeds(document), index, arrival);
    });
  }

  /** New input, whose first case plays, or a link. */
  open(text: string, puzzle = ''): void {
    const fragment = fragmentIn(text);
    if (fragment) void this.openLink(fragment);
    else if (this.admits(text)) this.loadOwn(withLineFeeds({ text, puzzle }), 0, playing);
  }

  async openLink(fragment: string, instead?: () => void): Promise<void> {
    const links = await import('../links/moment').catch(instead);
    await links?.openLink(this, fragment, instead);
  }

  /** Code that is fetched on demand did not come. Browsers do not try again until a reload. */
  reportMissingPart(): void {
    this.isIncomplete.value = true;
    this.dialog.value = this.toolbox.open.value = undefined;
  }

  /** A small change, whose outcome is shown at once. `index` is the case that it touched. */
  edit(change: Partial<Document>, index = this.watched?.index ?? 0): void {
    this.loadOwn({ ...this.document.value, ...change }, index, atOutcome);
  }

  async openFile(file: File): Promise<void> {
    const text = file.size > mostInputBytes ? tooLarge : decode(await file.arrayBuffer());
    if (typeof text === 'string') this.open(text);
    else this.refusal.value = { name: file.name, cause: text };
  }

  /** Whether text is small enough to take in. If not, says so. */
  admits(text: string): boolean {
    const admitted = !isTooLarge(text);
    if (!admitted) this.refusal.value = { cause: tooLarge };
    return admitted;
  }

  choosePuzzle(puzzle: string): void {
    const document = { ...this.document.value, puzzle };
    if (this.showsOwn) this.loadOwn(document, 0, playing);
    else this.load(document, 0, playing);
  }

  chooseCase(index: number): void {
    if (!this.workspace.summary.value?.cases[index]) return;
    this.nextArrival = playing;
    void this.workspace.watch(index);
  }

  setMemoryBudget(memoryMb: number): void {
    this.settings.change({ memoryMb });
    this.load(this.document.value, this.watched?.index ?? 0, atOutcome);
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

  private loadOwn(document: Document, index: number, arrival: Arrival): void {
    batch(() => {
      this.example.value = undefined;
      this.ownDocument.value = document;
      this.load(document, index, arrival);
    });
  }

  private load(document: Document, index: number, arrival: Arrival): void {
    this.document.value = document;
    this.refusal.value = undefined;
    this.nextArrival = arrival;
    void this.workspace.load({ ...document, memoryMb: this.settings.memoryMb.value }, index);
  }

  private async prepareFinale(watched: WatchedCase, moves: string): Promise<void> {
    this.routeFinale.value = new Finale(await Walk.open(watched.solver, moves));
  }
}

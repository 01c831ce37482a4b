// The view model. Panels read its signals and send it intents; it knows nothing of the DOM.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Cell, State } from '../../lib/engine';
import { anyGrid } from '../../lib/engine/grid';
import { isTooLarge, tooLarge } from '../../lib/text/decode';
import { isProgram } from '../../lib/text/source';
import { isLarge } from '../../paint/viewport';
import { examples, firstExample, type Example } from '../../puzzles';
import { everyListing } from '../finder/listings';
import { mayName, namedBy } from '../finder/naming';
import type { Moment } from '../links/format';
import { fragmentsIn } from '../links/recognise';
import type { Connector } from '../worker/solver';
import { atOutcome, playing, type Arrival } from './arrival';
import { Camera } from './camera';
import { blank, withLineFeeds, type Document, type Place } from './document';
import { textOf, type Refusal } from './files';
import { Finale } from './finale';
import { GridForm } from './grid-form';
import { Look } from './look';
import { arrivalAt } from './moment';
import { Playback } from './playback';
import { Recent } from './recent';
import { Settings } from './settings';
import { Toolbox, type ToolMakers } from './toolbox';
import { Walk } from './walk';
import type { WatchedCase } from './watched-case';
import { Workspace } from './workspace';

interface Options {
  recent?: Recent;
  /** Whether this is a frame in another page, with no panels. */
  isEmbedded?: boolean;
  loadTools?: (app: App) => Promise<ToolMakers>;
}

type DialogName = 'finder' | 'rules' | 'recent' | 'share' | 'export' | 'settings' | 'shortcuts';

export class App {
  readonly settings = new Settings();
  readonly camera = new Camera();
  readonly workspace: Workspace;
  readonly toolbox: Toolbox;
  readonly playback: Playback;
  readonly look: Look;
  readonly grid = new GridForm(this);
  readonly recent: Recent;
  readonly isEmbedded: boolean;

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
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** What the finder is searched for. */
  readonly sought = signal('');

  private readonly routeFinale = signal<Finale | undefined>(undefined);
  /** Present while the goal's layer is on show. */
  readonly finale = computed(() =>
    this.playback.atEnd.value && !this.toolbox.rival.value && !this.toolbox.followed.value
      ? this.routeFinale.value
      : undefined,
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

  constructor(connector: Connector, { recent, isEmbedded, loadTools }: Options = {}) {
    this.recent = recent ?? new Recent();
    this.isEmbedded = !!isEmbedded;
    this.workspace = new Workspace(
      connector,
      (watched) => {
        this.routeFinale.value = undefined;
        if (watched) this.camera.lookAt(watched.scene);
        this.toolbox.turnTo(watched);
        const { layer, onShown } = (this.arrival = this.nextArrival);
        if (watched) onShown?.(watched);
        this.playback.reset(layer ?? 0, layer === undefined && !!watched && !this.presenting.value);
      },
      (judge) => this.look.firstIndexOf(judge),
    );
    this.toolbox = new Toolbox(this.workspace, loadTools && (() => loadTools(this)));
    const { traits, borrower, rival } = this.toolbox;
    this.look = new Look(
      this.settings,
      this.toolbox.shown,
      computed(() => !!traits.value?.needsBoard || !!borrower.value || !!this.watched?.isDraft),
      computed(() => (!!rival.value && !rival.value.isAlone) || this.toolbox.open.value === 'code'),
      this.toolbox.followed,
    );
    this.playback = new Playback(() => {
      const { isAlone, lastLayer = 0, growing } = rival.value ?? {};
      return {
        lastLayer: Math.max(isAlone ? 0 : (this.watched?.lastLayer ?? 0), lastLayer),
        growing: !!this.watched?.searching.value || !!growing,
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
    this.toolbox.shown.subscribe((shown) => shown && this.camera.lookAt(shown.scene));
    // The budget may be changed in another tab too.
    this.settings.memoryMb.subscribe(() => {
      if (this.place.value) this.search(this.watched?.index ?? 0, atOutcome);
    });
    // To turn to the layers is to leave a selected state, which hides them on the board. The map shows both.
    const leaveState = (): void => {
      if (!this.look.showsMap.peek()) this.toolbox.shown.peek()?.selection.clearState();
    };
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
    return this.toolbox.shown.value;
  }

  /** Not where there would be no way back from the inspector, or where it would end a comparison. */
  get canInspect(): boolean {
    const { traits, active } = this.toolbox;
    return (
      !this.isEmbedded && !(this.presenting.value && traits.value?.setsPace) && !active.value?.press
    );
  }

  /** The one that the zoom keys move. */
  get activeCamera(): Pick<Camera, 'zoom' | 'showAll'> {
    const { watched, look } = this;
    const boardZooms =
      look.view.value === 'board' && !!watched && isLarge(watched.scene) && !watched.drawing;
    return watched && look.showsMap.value && !boardZooms ? watched.mapCamera : this.camera;
  }

  /** The id of the recent input on show, if one is. */
  get entry(): string | undefined {
    return this.place.value?.kind === 'entry' ? this.place.value.id : undefined;
  }

  showExample({ id, text, problem }: Example): void {
    this.visit({ kind: 'example', id }, { text, puzzle: '', leaning: problem });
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

  /** New input, whose first case plays, or a program, a link, or the name of a problem. */
  open(text: string, puzzle = ''): void {
    const fragments = fragmentsIn(text);
    if (isProgram(text)) this.toolbox.hand(text);
    else if (fragments) void this.openLink(fragments);
    else if (mayName(text)) void this.openUnlessNamed({ text, puzzle });
    else if (this.admits(text)) this.add({ text, puzzle });
  }

  /**
   * Picks the problem that has this address or title or, where that is in doubt, opens the finder.
   * Returns false for text that names nothing.
   */
  async pickNamed(text: string): Promise<boolean> {
    const { requests } = this;
    const ids = namedBy(text, await everyListing());
    if (!ids || requests !== this.requests) return !!ids;
    if (ids.length === 1 && ids[0]) this.pickProblem(ids[0]);
    else this.find(text.trim());
    return true;
  }

  find(sought = ''): void {
    this.sought.value = sought;
    this.dialog.value = 'finder';
  }

  /** The viewer's own input is read as that problem. With none, its first example is shown. */
  pickProblem(id: string): void {
    const { text, isMade } = this.document.value;
    const example = examples.find(({ problem }) => problem === id);
    this.prefer(id);
    if (example && (this.example.value || isMade || !text.trim())) this.showExample(example);
    else this.choosePuzzle(id);
  }

  /** Takes another of the problems that the text fits, now and whenever the doubt comes again. */
  chooseRival(id: string): void {
    this.prefer(id);
    this.change({ leaning: id }, 0, playing);
  }

  /** Begins a new entry among the recent inputs. */
  add(given: Document): void {
    const document = withLineFeeds(given);
    this.visit({ kind: 'entry', id: this.recent.add(document) }, document);
  }

  /** Takes the first fragment that is whole. Returns false where the link is refused. */
  async openLink(fragments: string[]): Promise<boolean> {
    const isLatest = this.request();
    const format = await import('../links/format').catch(() => undefined);
    if (!format) return false;
    for (const fragment of fragments) {
      const moment = await format.readFragment(fragment);
      if (!isLatest()) return true;
      if ('text' in moment) {
        this.showMoment(fragment, moment);
        return true;
      }
      if (fragment === fragments.at(-1)) this.refusal.value = { cause: moment };
    }
    return false;
  }

  /** Code that is fetched on demand did not come. Browsers do not try again until a reload. */
  reportMissingPart(): void {
    this.isIncomplete.value = true;
    this.toolbox.open.value = undefined;
    // The finder can do without the other languages.
    if (this.dialog.value !== 'finder') this.dialog.value = undefined;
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
      this.toolbox.hideAnswer();
      this.watched?.selection.clear();
      this.watched?.mapCamera.showAll();
      this.playback.reset(0, false);
    });
  }

  /** A click or a tap on the board. */
  press(cell: Cell): void {
    const tool = this.toolbox.active.value;
    if (tool?.press) {
      tool.press(cell);
    } else if (!this.canInspect) {
      this.toolbox.hovered.value = cell;
    } else if (this.watched && !this.watched.isDraft) {
      this.playback.playing.value = false;
      this.finale.value?.skip();
      this.watched.selection.clearState();
      this.watched.selection.cell.value = cell;
      this.toolbox.showCell();
    }
  }

  /** A click or a tap on a state of the map. */
  pick(state: State): void {
    const { watched } = this;
    if (!watched || !this.canInspect || state.layer > watched.lastLayer) return;
    this.pause();
    this.finale.value?.skip();
    watched.selection.cell.value = undefined;
    void watched.selection.select(state);
    this.toolbox.showCell();
  }

  /** Forwards or backwards through whatever is on show: layers, moves or single steps. */
  stepBy(steps: number): void {
    const tool = this.toolbox.active.value;
    if (tool?.stepBy) tool.stepBy(steps);
    else this.playback.stepBy(steps);
  }

  undo(): void {
    const tool = this.toolbox.active.value;
    if (this.grid.canUndo.value && !tool?.push) this.grid.undo();
    else tool?.undo?.();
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

  private async openUnlessNamed(document: Document): Promise<void> {
    const isLatest = this.request();
    if (!(await this.pickNamed(document.text)) && isLatest()) this.add(document);
  }

  private showMoment(fragment: string, moment: Moment): void {
    const { text, puzzle, grid } = moment;
    this.toolbox.open.value = undefined;
    this.presenting.value = moment.presenting;
    // An embed's link that is pasted into the whole page stays the whole page's.
    const id = fragment.replace(/&embed\b/, '');
    const arrival = arrivalAt(this, moment);
    this.visit({ kind: 'address', id }, { text, puzzle, grid }, moment.case - 1, arrival);
    if (moment.program !== undefined && !this.isEmbedded) this.toolbox.hand(moment.program, true);
  }

  private prefer(id: string): void {
    // Nearly every maze is a grid too, so that would never again be read as its judge has it.
    if (id !== anyGrid) this.settings.prefer(id);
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
    this.nextArrival = arrival;
    void this.workspace.load({ text, puzzle, preferred, grid, memoryMb: memoryMb.value }, index);
  }

  private async prepareFinale(watched: WatchedCase, moves: string): Promise<void> {
    this.routeFinale.value = new Finale(await Walk.open(watched.solver, moves));
  }
}

// The view model. Panels read its signals and send it intents; it knows nothing of the DOM.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Cell, State } from '../../lib/engine';
import { isLarge } from '../../paint/viewport';
import type { Connector } from '../worker/solver';
import { playing } from './arrival';
import { Camera } from './camera';
import { Chooser } from './chooser';
import { Finale } from './finale';
import { GridForm } from './grid-form';
import { Input } from './input';
import { Look } from './look';
import { openText } from './opening';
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
  readonly input: Input;
  readonly chooser: Chooser;
  readonly toolbox: Toolbox;
  readonly playback: Playback;
  readonly look: Look;
  readonly grid = new GridForm(this);
  readonly recent: Recent;
  readonly isEmbedded: boolean;

  /** Whether some of the page's code failed to arrive. */
  readonly isIncomplete = signal(false);
  /** Whether the board fills the screen, with the answer and the layers to come hidden. */
  readonly presenting = signal(false);
  readonly dialog = signal<DialogName | undefined>(undefined);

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

  /** That of the case on the board. */
  private arrival = playing;

  constructor(connector: Connector, { recent, isEmbedded, loadTools }: Options = {}) {
    this.recent = recent ?? new Recent();
    this.isEmbedded = !!isEmbedded;
    this.workspace = new Workspace(
      connector,
      (watched) => {
        this.routeFinale.value = undefined;
        this.settings.problem.value = watched?.puzzle;
        if (watched) this.camera.lookAt(watched.scene);
        this.toolbox.turnTo(watched);
        const { layer, onShown } = (this.arrival = this.input.arrival);
        if (watched) onShown?.(watched);
        this.playback.reset(layer ?? 0, layer === undefined && !!watched && !this.presenting.value);
      },
      (judge) => this.look.firstIndexOf(judge),
    );
    this.input = new Input(this.workspace, this.recent, this.settings);
    this.chooser = new Chooser(this, connector);
    this.toolbox = new Toolbox(
      this.workspace,
      loadTools &&
        (() =>
          loadTools(this).catch((error: unknown) => {
            this.closeMissingPart();
            throw error;
          })),
    );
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
    this.toolbox.shown.subscribe((shown) => shown && this.camera.lookAt(shown.scene));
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

  /** New input, whose first case plays, or a program, a link, or the name of a problem. */
  open(text: string, puzzle = ''): void {
    openText(this, text, puzzle);
  }

  /** The code of a tool or a dialog did not come, so there is nothing to leave open. */
  closeMissingPart(): void {
    this.toolbox.open.value = undefined;
    // The finder is never fetched.
    if (this.dialog.value !== 'finder') this.dialog.value = undefined;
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

  private async prepareFinale(watched: WatchedCase, moves: string): Promise<void> {
    this.routeFinale.value = new Finale(await Walk.open(watched.solver, moves));
  }
}

// What the viewer says of a grid whose marks mean nothing by themselves.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Words } from '../../catalogue';
import type { Casting, Cell, Token } from '../../lib/engine';
import {
  anyGrid,
  furtherRoles,
  listOfRole as listOf,
  type GridSettings,
} from '../../lib/engine/grid';
import type { Document } from './document';
import type { Input } from './input';
import type { Tool } from './tool';
import type { Toolbox } from './toolbox';
import type { Workspace } from './workspace';

export type Role = Token['role'];
export type End = 'start' | 'goal';

interface Host {
  input: Input;
  workspace: Workspace;
  toolbox: Toolbox;
  settings: { words: ReadonlySignal<Words> };
}

const ends = ['start', 'goal'] as const;
const mostUndone = 100;

export const marksIn = ({ marks }: Casting, role: Role): string[] =>
  marks.filter((mark) => mark.role === role).map(({ text }) => text);

/** Nothing where all is left to the guess. */
function tidied(settings: GridSettings): GridSettings | undefined {
  const given = Object.entries<unknown>(settings).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

export class GridForm {
  /** What the engine has made of the text and the settings. Nothing where the input is no grid. */
  readonly casting = computed(() => this.host.workspace.summary.value?.casting);
  readonly given = computed<GridSettings>(() => this.host.input.document.value.grid ?? {});
  readonly isGuessed = computed(() => !this.host.input.document.value.grid);

  /** The ends that were set on cells which the grid has since lost. They count again if it grows. */
  readonly lostEnds = computed(() => {
    const { watched, answered } = this.host.workspace;
    return ends.filter((end) => {
      const cell = answered.value?.grid?.[end];
      return cell && watched.value && !watched.value.contains(cell);
    });
  });

  /** The ends that lie on a wall, which leaves no way. */
  readonly walledEnds = computed(() => {
    const [casting, watched] = [this.casting.value, this.host.workspace.watched.value];
    return ends.filter((end) => {
      const cell = watched?.index === 0 && casting?.[end];
      return (
        cell && watched.view.solid.includes(watched.scene.scenery.charAt(watched.indexOf(cell)))
      );
    });
  });

  private readonly pickers = { start: this.pickerOf('start'), goal: this.pickerOf('goal') };
  /** The end that the next click on the board sets. */
  readonly picking = computed(() =>
    ends.find((end) => this.pickers[end] === this.host.toolbox.borrower.value),
  );

  /** Earlier settings, and the input that they led to. They must never touch any other. */
  private readonly past = signal<{ led?: Document; settings: GridSettings[] }>({ settings: [] });
  private readonly undoable = computed(() => {
    const { led, settings } = this.past.value;
    return led === this.host.input.document.value ? settings : [];
  });
  readonly canUndo = computed(() => this.undoable.value.length > 0);

  constructor(private readonly host: Host) {}

  /** Only the roles that the mark leaves and takes cease to be guessed. */
  setRole(mark: string, role: Role): void {
    const [casting, given] = [this.casting.value, this.given.value];
    if (!casting) return;
    const change: GridSettings = {};
    for (const each of ['wall', ...ends, ...furtherRoles] as const) {
      const marks = given[listOf[each]] ?? marksIn(casting, each);
      const others = marks.filter((other) => other !== mark);
      if (each === role) change[listOf[each]] = [...others, mark];
      else if (marks.includes(mark)) change[listOf[each]] = others;
    }
    // A cell would outrank the mark.
    if (role === 'start' || role === 'goal') change[role] = undefined;
    this.change(change);
  }

  setMoves(moves: GridSettings['moves']): void {
    this.change({ moves: moves === '4' ? undefined : moves });
  }

  setBreaks(breaks: number): void {
    this.change({ breaks });
  }

  /** For every digit that is not an end. */
  setHasCosts(hasCosts: boolean): void {
    const marks = this.casting.value?.marks.filter(
      ({ text, role }) => /^\d$/.test(text) && role !== 'start' && role !== 'goal',
    );
    const costs = hasCosts ? marks?.map(({ text }) => text) : undefined;
    this.change({ costs, walls: this.given.value.walls?.filter((mark) => !costs?.includes(mark)) });
  }

  setEnd(end: End, { row, col }: Cell): void {
    this.change({ [end]: { row, col }, [listOf[end]]: undefined });
  }

  /** With none, the answer is the table of distances. With one again, it is guessed. */
  setHasGoal(hasGoal: boolean): void {
    this.change({ goals: hasGoal ? undefined : [], goal: undefined });
  }

  togglePicking(end: End): void {
    this.host.toolbox.borrower.value = this.picking.value === end ? undefined : this.pickers[end];
  }

  reset(): void {
    this.write({}, [...this.undoable.value, this.given.value]);
  }

  undo(): void {
    const last = this.undoable.value.at(-1);
    if (last) this.write(last, this.undoable.value.slice(0, -1));
  }

  private pickerOf(end: End): Tool {
    return {
      caption: computed(() => this.host.settings.words.value.grid.prompts[end]),
      press: (cell) => this.setEnd(end, cell),
    };
  }

  private change(change: GridSettings): void {
    this.write({ ...this.given.value, ...change }, [...this.undoable.value, this.given.value]);
  }

  private write(settings: GridSettings, past: GridSettings[]): void {
    const { host } = this;
    host.toolbox.borrower.value = undefined;
    // Named, or a change to the text might have it read as a problem that has no use for these.
    host.input.edit({ puzzle: anyGrid, grid: tidied(settings) });
    this.past.value = { led: host.input.document.value, settings: past.slice(-mostUndone) };
  }
}

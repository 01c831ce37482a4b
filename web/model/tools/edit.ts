// Edit: a stroke goes to the engine and comes back as the case's new text. The text stays the one
// source of truth, so the picture and the answer follow as they do for typing.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Cell } from '../../../lib/engine';
import { wordFault } from '../../../lib/words';
import type { Picture } from '../../paint/picture';
import { still } from '../../puzzles/view';
import type { Change } from '../../worker/editing';
import type { App, Document } from '../app';
import type { Tool } from '../toolbox';
import type { WatchedCase } from '../watched-case';

interface Pending {
  change: Change;
  /** Changes with the same gesture are undone together. */
  gesture: object;
}

const mostUndone = 100;

export class EditTool implements Tool {
  readonly kind = computed(() => this.app.workspace.summary.value?.kind);
  private readonly chosenBrush = signal('');
  readonly brush = computed(() => {
    const palette = this.kind.value?.palette ?? [];
    const chosen = this.chosenBrush.value;
    const mark = palette.find(({ symbols }) => chosen && symbols.includes(chosen));
    const usual = palette.find(({ placement }) => placement !== 'ground');
    return mark
      ? { mark, symbol: chosen }
      : usual && { mark: usual, symbol: usual.symbols.charAt(0) };
  });

  private readonly past = signal<{ document: Document; index: number }[]>([]);
  /** The last document made here. Undo must never take back one that was pasted or typed since. */
  private readonly written = signal<Document | undefined>(undefined);
  readonly canUndo = computed(
    () => this.past.value.length > 0 && this.written.value === this.app.document.value,
  );
  readonly caption = computed(() => {
    const words = this.app.settings.words.value;
    const fault = this.app.watched?.isDraft && this.app.workspace.summary.value?.fault;
    return fault ? words.edit.lacks(wordFault(words, fault.cause)) : undefined;
  });

  private readonly pending = signal<Pending[]>([]);
  private readonly busyWith = signal<WatchedCase | undefined>(undefined);
  private lastGesture: object | undefined;
  readonly dispose: () => void;

  constructor(private readonly app: App) {
    app.playback.seek(Infinity);
    app.finale.value?.skip();
    // A change waits until the board has caught up with the text that the last one made.
    this.dispose = effect(() => {
      const { watched } = app;
      const [next] = this.pending.value;
      const isCurrent = watched?.origin.text === app.document.value.text;
      if (next && isCurrent && this.busyWith.value !== watched) {
        untracked(() => void this.apply(watched, next));
      }
    });
  }

  decorate(picture: Picture): Picture {
    return { ...picture, pose: still(picture.scene.pieces), showsState: true };
  }

  chooseBrush(symbol: string): void {
    this.chosenBrush.value = symbol;
  }

  stroke(cells: Cell[]): void {
    const brush = this.brush.value;
    // A stroke is applied as it grows, so a mark that moves would wipe out all that it crossed.
    if (!brush || (brush.mark.placement === 'once' && cells.length > 1)) return;
    this.request({ kind: 'paint', symbol: brush.symbol, stroke: [...cells] }, cells);
  }

  press(cell: Cell): void {
    this.stroke([cell]);
  }

  change(change: Change): void {
    this.request(change, change);
  }

  undo(): void {
    const last = this.past.value.at(-1);
    if (!last || !this.canUndo.value) return;
    batch(() => {
      this.pending.value = [];
      this.past.value = this.past.value.slice(0, -1);
      this.write(last.document, last.index);
    });
  }

  private write(document: Document, index: number): void {
    this.app.edit(document, index);
    this.written.value = this.app.document.value;
  }

  /** A longer stroke replaces its own beginning, if that is still waiting. */
  private request(change: Change, gesture: object): void {
    const others = this.pending.value.filter((waiting) => waiting.gesture !== gesture);
    this.pending.value = [...others, { change, gesture }];
  }

  private async apply(watched: WatchedCase, { change, gesture }: Pending): Promise<void> {
    const { index, puzzle, origin } = watched;
    batch(() => {
      this.busyWith.value = watched;
      this.pending.value = this.pending.value.slice(1);
    });
    const changed = (await watched.solver.change(index, change))?.trimEnd();
    const { text, span } = origin;
    batch(() => {
      this.busyWith.value = undefined;
      if (text !== this.app.document.value.text) return;
      if (changed === undefined || changed === text.slice(span.begin, span.end)) return;
      if (gesture !== this.lastGesture) {
        const past = this.canUndo.value ? this.past.value.slice(1 - mostUndone) : [];
        this.past.value = [...past, { document: this.app.document.value, index }];
      }
      this.lastGesture = gesture;
      // A half-drawn board might look like another puzzle's, so the puzzle is no longer detected.
      this.write(
        { text: text.slice(0, span.begin) + changed + text.slice(span.end), puzzle },
        index,
      );
    });
  }
}

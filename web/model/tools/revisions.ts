// Changes to the case on the board: each goes to the engine and comes back as the case's new text.
// They are made in order, however fast they come, and are undone a gesture at a time.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Casting, Span } from '../../../lib/engine';
import type { GridSettings } from '../../../lib/engine/grid';
import { asInput } from '../../../lib/generate';
import { marginBefore } from '../../../lib/text/comments';
import type { Change } from '../../worker/editing';
import type { App } from '../app';
import type { Document } from '../document';
import { marksIn } from '../grid-form';
import type { WatchedCase } from '../watched-case';

interface Pending {
  change: Change;
  gesture: object;
}

/** The input and the case to go back to. */
interface Revision {
  document: Document;
  index: number;
}

/** A gesture, the text that it changes, and where its case stands in that. */
interface Begun {
  gesture: object;
  revision: Revision;
  text: string;
  span: Span;
}

const mostUndone = 100;

/** The wall brush needs a mark of its own, and a stroke must not change what is guessed to be one. */
function withWalls(grid: GridSettings | undefined, casting?: Casting): GridSettings | undefined {
  if (!casting || grid?.walls?.length) return grid;
  const taken = casting.marks.map(({ text }) => text);
  const spare = [...(taken.every((mark) => /\d/.test(mark)) ? ['1', '0'] : []), '#', '*', 'X', '+'];
  const walls = marksIn(casting, 'wall');
  return {
    ...grid,
    walls: walls.length > 0 ? walls : spare.filter((mark) => !taken.includes(mark)).slice(0, 1),
  };
}

export class Revisions {
  private readonly pending = signal<Pending[]>([]);
  private readonly past = signal<Revision[]>([]);
  /** The input that those two belong to. They must never touch one that was pasted or typed since. */
  private readonly document = signal<Document | undefined>(undefined);
  private readonly holds = computed(() => this.document.value === this.app.input.document.value);
  private readonly busyWith = signal<WatchedCase | undefined>(undefined);
  private begun: Begun | undefined;

  readonly canUndo = computed(() => this.holds.value && this.past.value.length > 0);

  constructor(private readonly app: App) {
    // A change waits until the board has caught up with the text that the last one made.
    effect(() => {
      const [next] = this.pending.value;
      if (!next || !this.holds.value || app.workspace.isStale.value) return;
      const { watched } = app;
      if (watched && this.busyWith.value !== watched) {
        untracked(() => void this.apply(watched, next));
      }
    });
  }

  /** A change takes the place of any earlier one of the same gesture, as a growing stroke does. */
  request(change: Change, gesture: object = change): void {
    batch(() => {
      this.adoptInput();
      const others = this.pending.value.filter((waiting) => waiting.gesture !== gesture);
      this.pending.value = [...others, { change, gesture }];
    });
  }

  /** Begins other input. The one on show stays among the recent inputs, and undo brings it back. */
  startOver(document: Document): void {
    batch(() => {
      this.adoptInput();
      this.dropGestures();
      this.keep({ document: this.app.input.document.value, index: this.app.watched?.index ?? 0 });
      this.app.input.add(document);
      this.document.value = this.app.input.document.value;
    });
  }

  undo(): void {
    const last = this.past.value.at(-1);
    if (!last || !this.holds.value) return;
    batch(() => {
      this.dropGestures();
      this.past.value = this.past.value.slice(0, -1);
      this.write(last);
    });
  }

  private async apply(watched: WatchedCase, { change, gesture }: Pending): Promise<void> {
    batch(() => {
      this.busyWith.value = watched;
      this.pending.value = this.pending.value.slice(1);
    });
    const { puzzle, index } = watched;
    const document = this.app.input.document.value;
    // A stroke is drawn anew on the board that it began on, so what it has let go of comes back.
    const begun =
      this.begun?.gesture === gesture
        ? this.begun
        : { gesture, revision: { document, index }, ...(await this.textToChange(watched)) };
    this.begun = begun;
    const { revision, text, span } = begun;
    const before = text.slice(span.begin, span.end);
    // A case that is commented out stays so.
    const margin = marginBefore(text, span.begin);
    const grid = withWalls(document.grid, this.app.workspace.summary.value?.casting);
    const changed = await watched.solver.change(margin + before, puzzle, change, grid);
    const after = changed?.trimEnd().replaceAll('\n', `\n${margin}`) ?? before;
    const revised =
      after === before
        ? revision.document.text
        : text.slice(0, span.begin) + after + text.slice(span.end);
    batch(() => {
      this.busyWith.value = undefined;
      if (this.app.input.document.value !== document || revised === document.text) return;
      this.past.value = this.past.value.filter((each) => each !== revision);
      // A stroke that has come back to where it began leaves nothing to undo.
      if (after !== before) this.keep(revision);
      // Undo does not outlast a reload, so a board that is wiped out stays among the recent inputs.
      const isHalved = change.kind === 'resize' && after.length < before.length / 2;
      const losesOutputs = document === revision.document && text !== document.text;
      if (change.kind === 'clear' || isHalved || losesOutputs) this.app.recent.seal();
      // A half-drawn board might look like another puzzle's, so the puzzle is no longer detected.
      this.write({
        document: { text: revised, puzzle, grid },
        index: revision.index,
      });
    });
  }

  /** Outputs that were pasted with the cases are no longer theirs once one changes, so they go. */
  private async textToChange({
    origin,
    index,
    kind,
    solver,
  }: WatchedCase): Promise<Pick<Begun, 'text' | 'span'>> {
    if (!this.app.workspace.summary.value?.outputs.length) return origin;
    const cases = await solver.bareCases();
    const own = (cases[index] ?? origin.text.slice(origin.span.begin, origin.span.end)).trimEnd();
    const placeholder = '\0';
    cases[index] = `${placeholder}\n`;
    const [above = '', below = ''] = asInput(kind.judge, cases).split(placeholder);
    return {
      text: above + own + below,
      span: { begin: above.length, end: above.length + own.length },
    };
  }

  private adoptInput(): void {
    if (this.holds.value) return;
    this.dropGestures();
    this.past.value = [];
    this.document.value = this.app.input.document.value;
  }

  private dropGestures(): void {
    this.pending.value = [];
    this.begun = undefined;
  }

  private keep(revision: Revision): void {
    this.past.value = [...this.past.value, revision].slice(-mostUndone);
  }

  private write({ document, index }: Revision): void {
    this.app.input.edit(document, index);
    this.document.value = this.app.input.document.value;
  }
}

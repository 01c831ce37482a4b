// Edit: drawing on the board. The text stays the one source of truth, so the picture and the answer
// follow a stroke as they follow typing.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Cell, Mark, PuzzleKind } from '../../../lib/engine';
import { anyGrid } from '../../../lib/engine/grid';
import { wordFault } from '../../../catalogue';
import type { Picture } from '../../../paint/picture';
import { still } from '../../../paint/view';
import type { Change } from '../../worker/editing';
import type { App } from '../app';
import { query } from '../query';
import type { Tool } from '../tool';
import { remembered } from './remembered';
import { Revisions } from './revisions';

// Every change makes a new case, so these belong to the app.
const memoryOf = remembered((app: App) => ({
  revisions: new Revisions(app),
  /** By puzzle, since a symbol means something else in the next one. */
  brushes: signal<Partial<Record<string, string>>>({}),
}));

/** The marks that can be put somewhere. The form of any grid places its start and its goal. */
export const paintable = ({ palette, judge }: PuzzleKind): Mark[] =>
  palette.filter(({ placement }) =>
    placement === 'once'
      ? judge.id !== anyGrid
      : !['corner', 'far-corner', 'rim'].includes(placement),
  );

export class EditTool implements Tool {
  readonly kind = computed(() => this.app.workspace.summary.value?.kind);
  readonly brush = computed(() => {
    const kind = this.kind.value;
    if (!kind?.isDrawn) return undefined;
    const chosen = memoryOf(this.app).brushes.value[kind.judge.id];
    const mark = paintable(kind).find(({ symbols, placement }) =>
      chosen ? symbols.includes(chosen) : placement !== 'ground',
    );
    return mark && { mark, symbol: chosen ?? mark.symbols.charAt(0) };
  });

  readonly canUndo: ReadonlySignal<boolean>;
  readonly caption = computed(() => {
    const words = this.app.settings.words.value;
    const fault = this.app.watched?.isDraft && this.app.workspace.summary.value?.fault;
    return fault ? words.edit.lacks(wordFault(words, fault.cause)) : undefined;
  });

  /** The problems that have a board to draw on. */
  readonly drawable = query(() => {
    const solver = this.app.workspace.solver.value;
    return (
      solver &&
      (async () =>
        (await solver.puzzleKinds()).flatMap(({ isDrawn, judge }) => (isDrawn ? judge.id : [])))
    );
  });

  private readonly revisions: Revisions;

  constructor(private readonly app: App) {
    this.revisions = memoryOf(app).revisions;
    this.canUndo = this.revisions.canUndo;
    app.playback.seek(Infinity);
    app.finale.value?.skip();
  }

  decorate(picture: Picture): Picture {
    return { ...picture, pose: still(picture.scene.pieces), showsState: true };
  }

  chooseBrush(symbol: string): void {
    const { brushes } = memoryOf(this.app);
    const kind = this.kind.value;
    if (kind) brushes.value = { ...brushes.value, [kind.judge.id]: symbol };
  }

  stroke(cells: Cell[]): void {
    const symbol = this.brush.value?.symbol;
    if (symbol) this.revisions.request({ kind: 'paint', symbol, stroke: [...cells] }, cells);
  }

  press(cell: Cell): void {
    this.stroke([cell]);
  }

  change(change: Change): void {
    this.revisions.request(change);
  }

  undo(): void {
    this.revisions.undo();
  }

  async startBlank(puzzle: string): Promise<void> {
    const text = await this.app.workspace.solver.value?.blankInput(puzzle);
    if (text) this.revisions.startOver({ text, puzzle });
  }
}

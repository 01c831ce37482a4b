// The case on the board: its scene, and its search as far as that has got.
import { batch, computed, signal } from '@preact/signals';
import type { Answer } from '../../lib/case-search';
import type { Cell, Judge, Piece, PuzzleKind, Scene, Span, State } from '../../lib/engine';
import { placeOn } from '../../lib/levels';
import { mostCharted } from '../../lib/tree/chart';
import type { Words } from '../../catalogue';
import type { Drawing } from '../../paint/placing';
import { namesIn } from '../../paint/names';
import { symbolsOf, type PuzzleView, type ViewName } from '../../paint/view';
import { viewOf } from '../../puzzles/views';
import type { Facets, Progress } from '../worker/searching';
import type { Solver } from '../worker/solver';
import { History } from '../../lib/history';
import { Charts } from './charts';
import { MapCamera } from './map-camera';
import { Selection } from './selection';

// Until then a search has the worker to itself, and its map waits.
const patienceMs = 1000;

export class WatchedCase {
  readonly puzzle: string;
  readonly view: PuzzleView;
  readonly history: History;
  readonly selection: Selection;
  readonly charts: Charts;
  readonly mapCamera = new MapCamera();
  readonly isStateACell: boolean;
  readonly ways: Facets['ways'];
  readonly fields: Facets['fields'];
  readonly start: Facets['start'];
  /** The pieces that the input calls starts. A snake or a block has a name of its own. */
  readonly starts: Piece[];
  readonly weights: Facets['weights'];
  readonly deadlines: Uint32Array | undefined;
  readonly answer = signal<Answer | undefined>(undefined);
  readonly searching = signal(false);
  /** A search that is past all that a map can hold need not end before that is drawn. */
  private readonly stage = computed(() => {
    if (this.answer.value ?? this.program) return 'ended';
    return this.isSlow.value && this.history.visitedBy(Infinity) >= mostCharted
      ? 'large'
      : undefined;
  });
  private readonly isSlow = signal(false);
  private readonly slowAt = performance.now() + patienceMs;
  /** Present where the search is that of the viewer's own program. */
  readonly program?: {
    views: ViewName[];
    /** The names of its values. */
    columns: string[];
    /** The number that it gives the first row and column. */
    base: number | undefined;
    /** Whether it is to stand beside the right search, and not in its place. */
    isCompared: boolean;
    captionAt(layer: number): string;
  };

  constructor(
    readonly solver: Solver,
    readonly kind: PuzzleKind,
    readonly index: number,
    readonly scene: Scene,
    /** A board that breaks its puzzle's rules is shown, but has no search. */
    readonly isDraft: boolean,
    /** The input that it was read from, and its place there. */
    readonly origin: { text: string; span: Span },
    /** Where the judge's format has one. */
    readonly stepLimit: number | undefined,
    /** A draft has none. */
    facets: Facets | undefined,
    readonly drawing: Drawing | undefined,
    private readonly firstIndexOf: (judge: Judge) => number,
  ) {
    this.ways = facets?.ways ?? [];
    this.fields = facets?.fields ?? [];
    this.start = facets?.start;
    const symbols = symbolsOf(kind, 'start');
    this.starts = scene.pieces.filter(({ mark }) => symbols.includes(mark));
    this.weights = facets?.weights ?? 'equal';
    this.deadlines = facets?.deadlines.length ? facets.deadlines : undefined;
    this.isStateACell = !isDraft && this.fields.length === 0;
    this.puzzle = kind.judge.id;
    this.view = viewOf(kind, this.ways);
    this.history = new History(scene.rows * scene.cols);
    this.selection = new Selection(solver);
    this.charts = new Charts(solver, scene.scenery.length, () => this.stage.value);
  }

  /** What the map can be coloured by, besides the layer. */
  get tints(): string[] {
    return this.program?.columns ?? ['cell', ...this.fields.map(({ name }) => name)];
  }

  get isWeighted(): boolean {
    return this.weights !== 'equal';
  }

  /** Whether the search ended at its problem's limit on steps, with states left that it might have gone on from. */
  get hasMetLimit(): boolean {
    const { mostSteps } = this.kind.judge;
    return (
      mostSteps > 0 && this.answer.value?.status === 'impossible' && this.lastLayer >= mostSteps
    );
  }

  /** The number of the first row, column and level. Cells with names of their own leave no choice. */
  get firstIndex(): number {
    return this.scene.labels ? 0 : this.firstIndexOf(this.kind.judge);
  }

  /** Searches on for a slice of time. */
  async advance(): Promise<void> {
    this.take(await this.solver.advance());
  }

  take({ layers, answer }: Progress): void {
    batch(() => {
      this.history.append(layers);
      this.answer.value = answer;
      this.searching.value = !answer;
      this.isSlow.value = performance.now() > this.slowAt;
    });
  }

  contains({ row, col }: Cell): boolean {
    const { rows, cols, levels } = this.scene;
    return (
      row < rows &&
      col < cols &&
      !!placeOn(levels, { row, col }) &&
      this.scene.scenery[row * cols + col] !== ' '
    );
  }

  nameOf(cell: Cell, words: Words['board']): string {
    const { levels, labels } = this.scene;
    if (labels) return namesIn(this.scene)[this.indexOf(cell)] ?? '';
    const { level, row, col } = placeOn(levels, cell) ?? { ...cell, level: 0 };
    const first = this.firstIndex;
    return levels.count > 1
      ? words.cellOnLevel(level + first, row + first, col + first)
      : words.cell(row + first, col + first);
  }

  /** By its label, or else by its cell. */
  placeOf({ label, cell }: State, words: Words['board']): string {
    return label || this.nameOf(cell, words);
  }

  indexOf({ row, col }: Cell): number {
    return row * this.scene.cols + col;
  }

  get lastLayer(): number {
    return Math.max(0, this.history.layerCount.value - 1);
  }
}

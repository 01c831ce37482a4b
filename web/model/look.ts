// How the viewer has chosen to see each problem.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Judge } from '../../lib/engine';
import type { CellLabel } from '../../paint/picture';
import { viewNames, type ViewName } from '../../paint/view';
import { isLarge } from '../../paint/viewport';
import type { Settings } from './settings';
import type { WatchedCase } from './watched-case';

/** What is absent is as suits the puzzle. */
export interface Choices {
  view?: ViewName;
  /** Whether the map stands beside another view. */
  beside?: boolean;
  label?: CellLabel;
  /** The field of the key that colours the map, or the empty string for the layer. */
  tint?: string;
  seenMoves?: boolean;
  /** The number of the first row and column. */
  first?: 0 | 1;
}

export function labelsFor({ isStateACell, view, scene, program }: WatchedCase): CellLabel[] {
  if (program) return ['distance', 'count', 'nothing'];
  if (isStateACell)
    return scene.labels ? ['distance', 'nothing'] : ['distance', 'arrows', 'nothing'];
  if (scene.labels) return ['nothing'];
  if (view.isCovered) return ['count', 'nothing'];
  return view.paintGhost ? ['nothing', 'count', 'ghosts'] : ['nothing', 'count'];
}

export class Look {
  private readonly byProblem = signal<Partial<Record<string, Choices>>>({});
  private readonly linked = signal<{ text: string; first: Choices['first'] } | undefined>(
    undefined,
  );
  private readonly own = computed(
    () => this.byProblem.value[this.watched.value?.puzzle ?? ''] ?? {},
  );
  private readonly usual = computed((): ViewName[] => {
    const { view, scene, drawing, isStateACell, isDraft } = this.watched.value ?? {};
    if (view?.drawnAs) return [drawing ? 'board' : 'map'];
    const views = view?.opensOn ?? [isStateACell === false && !isDraft ? 'floors' : 'board'];
    // Floors cannot be zoomed.
    return views[0] === 'floors' && scene && isLarge(scene) ? ['board'] : views;
  });

  /** Where the pieces fill the board, nearly every state would be a floor, and named states have one. */
  readonly offered = computed(
    () =>
      this.followed.value?.program?.views ??
      viewNames.filter(
        (view) =>
          view !== 'floors' ||
          !(this.watched.value?.view.isCovered ?? this.watched.value?.scene.labels),
      ),
  );
  readonly view = computed(() => {
    const offered = this.offered.value;
    const chosen = offered.find((view) => view === this.own.value.view);
    return this.needsBoard.value
      ? 'board'
      : (chosen ??
          [...this.usual.value, ...offered].find((view) => offered.includes(view)) ??
          'board');
  });
  readonly wantsBeside = computed(() => this.own.value.beside ?? this.usual.value.length > 1);
  readonly canBeBeside = computed(
    () =>
      this.settings.isWide.value &&
      this.view.value !== 'map' &&
      !this.needsBoard.value &&
      !this.isShared.value,
  );
  readonly isBeside = computed(() => this.canBeBeside.value && this.wantsBeside.value);
  readonly showsMap = computed(() => this.view.value === 'map' || this.isBeside.value);
  readonly views = computed((): ViewName[] =>
    this.isBeside.value ? [this.view.value, 'map'] : [this.view.value],
  );

  readonly label = computed((): CellLabel => {
    const watched = this.watched.value;
    if (!watched || (watched.view.isCovered && this.needsBoard.value)) return 'nothing';
    const labels = labelsFor(watched);
    return labels.find((label) => label === this.own.value.label) ?? labels[0] ?? 'nothing';
  });

  readonly colourBy = computed(() =>
    this.watched.value?.isStateACell
      ? 'layer'
      : (this.settings.preferences.value.colourBy ?? 'count'),
  );

  readonly tint = computed(() => {
    const { tint = '' } = this.own.value;
    return this.watched.value?.tints.includes(tint) ? tint : '';
  });

  readonly seenMoves = computed(() => !!this.own.value.seenMoves);

  constructor(
    private readonly settings: Settings,
    private readonly watched: ReadonlySignal<WatchedCase | undefined>,
    /** Whether what the viewer is doing can only be done on the board. */
    readonly needsBoard: ReadonlySignal<boolean>,
    /** Whether the stage has no room for a second view. */
    private readonly isShared: ReadonlySignal<boolean>,
    /** The search of the viewer's program, while it is on the stage. */
    private readonly followed: ReadonlySignal<WatchedCase | undefined> = signal(undefined),
  ) {}

  /** Everything, so that a link looks the same whatever a later release finds suitable. */
  get choices(): Choices {
    return {
      view: this.view.value,
      beside: this.wantsBeside.value,
      label: this.label.value,
      tint: this.tint.value,
      seenMoves: this.seenMoves.value,
      first: this.watched.value?.firstIndex ? 1 : 0,
    };
  }

  chosenView(problem: string): ViewName | undefined {
    return this.byProblem.peek()[problem]?.view;
  }

  choose(change: Choices, problem = this.watched.value?.puzzle ?? ''): void {
    const all = this.byProblem.peek();
    this.byProblem.value = { ...all, [problem]: { ...all[problem], ...change } };
  }

  /** A link's numbering holds for its own input alone. */
  adopt({ first, ...rest }: Choices, { puzzle, origin }: WatchedCase): void {
    this.choose(rest, puzzle);
    this.linked.value = { text: origin.text, first };
  }

  firstIndexOf({ id, firstIndex }: Judge): number {
    const { text, first } = this.linked.value ?? {};
    return (
      this.followed.value?.program?.base ??
      (text === this.watched.value?.origin.text ? first : undefined) ??
      this.settings.preferences.value.countFrom?.[id] ??
      firstIndex
    );
  }

  /** Unlike the other choices, this one is a habit, and is saved. */
  countFrom(first: 0 | 1): void {
    const problem = this.watched.value?.puzzle ?? '';
    this.linked.value = undefined;
    this.settings.change({
      countFrom: { ...this.settings.preferences.value.countFrom, [problem]: first },
    });
  }
}

// Try it: the viewer makes the moves, and a search from where they stand says how it is going.
import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Answer } from '../../../lib/case-search';
import type { Cell, Move, State, Way } from '../../../lib/engine';
import { fromStart, lettersOf, movesIn, stepsOf, upTo } from '../../../lib/engine/route';
import { isPointing } from '../../../paint/highlights';
import type { Highlight, Picture } from '../../../paint/picture';
import type { App } from '../app';
import { sameCell, wayOf, wayTowards, type Direction } from '../directions';
import { query, untilDone } from '../query';
import type { Tool } from '../tool';
import { Walk } from '../walk';
import type { WatchedCase } from '../watched-case';
import { remembered } from './remembered';
import { describeRefusal, moveHighlights, nameOfWay, showingWalk } from './showing';

export type Outlook = Pick<Answer, 'status' | 'moves'>;

const gameOn = remembered<WatchedCase, { route: Signal<string>; outlooks: Map<string, Outlook> }>(
  () => ({ route: signal(''), outlooks: new Map() }),
);

/** The cells that the player's piece covers: those marked as the topmost piece on the state's cell. */
function cellsOfPlayer({ cell, pieces }: State): Cell[] {
  const mark = pieces.filter((piece) => sameCell(piece, cell)).at(-1)?.mark;
  return [cell, ...pieces.filter((piece) => piece.mark === mark)];
}

export class PlayTool implements Tool {
  readonly route: Signal<string>;
  readonly made = computed(() => stepsOf(this.route.value));
  /** Absent where no arrow key is a move, so that the arrows move the board's cursor instead. */
  readonly push?: (direction: Direction) => void;
  private readonly wantsHint = signal(false);
  private readonly walk = signal<Walk | undefined>(undefined);
  private readonly refused = signal<Move | undefined>(undefined);
  /** Moves are made one after another, however fast they come. */
  private pending = Promise.resolve();
  private readonly stopPausing: () => void;
  private readonly outlooks: Map<string, Outlook>;

  private readonly latestOutlook = query(() => {
    const route = this.route.value;
    const answer = this.watched.answer.value;
    if (!answer?.hasGoal) return undefined;
    const { status, moves } = answer;
    this.outlooks.set(upTo(moves ?? '', 0), { status, moves: moves && lettersOf(moves) });
    return async (isStale) => {
      const outlook =
        this.deduce(route) ??
        (await untilDone(() => this.watched.solver.bestAfter(route), isStale));
      if (outlook) this.outlooks.set(route, outlook);
      const steps = stepsOf(route) + stepsOf(outlook?.moves ?? '');
      const cost = this.watched.isWeighted
        ? await this.watched.solver.costOf(route + (outlook?.moves ?? ''))
        : steps;
      return { route, outlook, cost, tooLate: await this.watched.solver.isTooLate(steps) };
    };
  });

  /** The best way on from here, once it is known. */
  readonly outlook = computed(() => {
    const latest = this.latestOutlook.value;
    return latest?.route === this.route.value ? latest.outlook : undefined;
  });
  /** Whether even that way breaks the case's limit on steps. */
  readonly tooLate = computed(() => !!this.outlook.value && !!this.latestOutlook.value?.tooLate);
  /** Where moves have weights: what has been spent, and what the whole of that way costs. */
  readonly spent = computed(() => this.walk.value?.state.value?.layer ?? 0);
  readonly total = computed(() => this.latestOutlook.value?.cost ?? 0);

  readonly moves = query(() => {
    const state = this.walk.value?.state.value;
    return state && (() => this.watched.solver.moves(state));
  });

  readonly hint = computed(() => {
    const [letter] = this.wantsHint.value ? movesIn(this.outlook.value?.moves ?? '') : [];
    return (
      this.watched.ways.length > 0 ? this.watched.ways : this.moves.value?.map(({ way }) => way)
    )?.find((way) => way.letter === letter);
  });

  /** How far the player's cell is from the start, which is all there is to tell with no goal. */
  readonly distance = computed(() => {
    const cell = this.walk.value?.state.value?.cell;
    const { answer, history } = this.watched;
    if (!cell || answer.value?.hasGoal !== false) return undefined;
    return history.firstLayer[this.watched.indexOf(cell)];
  });
  readonly moving = computed(() => this.walk.value?.moving.value ?? false);

  readonly caption = computed(() => {
    const words = this.app.settings.words.value;
    const move = this.refused.value;
    const hint = this.hint.value;
    if (move) return describeRefusal(words, move);
    if (hint) return words.play.hinted(nameOfWay(words, hint));
    return [words.play.made(this.made.value), this.walk.value?.state.value?.label]
      .filter(Boolean)
      .join(' · ');
  });

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    // The layers are hidden, so they do not play.
    this.stopPausing = app.playback.playing.subscribe(() => (app.playback.playing.value = false));
    ({ route: this.route, outlooks: this.outlooks } = gameOn(watched));
    if (wayOf(watched.ways, 'U')) {
      this.push = (direction) => this.move(() => wayOf(watched.ways, direction));
    }
    this.enqueue(() => this.show(this.route.value, this.made.value, this.made.value));
  }

  get hasStarts(): boolean {
    return !this.watched.isWeighted && this.watched.history.sizes[0] !== 1;
  }

  decorate(picture: Picture): Picture {
    const walk = this.walk.value;
    const state = walk?.state.value;
    if (!walk || !state) return picture;
    const refused = this.refused.value;
    const way = this.hint.value;
    const highlights: Highlight[] = refused ? moveHighlights(state, refused) : [];
    if (way) highlights.push({ kind: 'new', cell: state.cell, way });
    if (this.made.value === 0 && this.hasStarts) {
      highlights.push({ kind: 'selected', cell: state.cell });
      return { ...picture, highlights, showsState: true, heat: undefined, route: undefined };
    }
    return { ...showingWalk(picture, walk, highlights), heat: undefined, route: undefined };
  }

  take(way: Way): void {
    this.move(() => way);
  }

  /** Before the first move, this also chooses among several starts. */
  press(cell: Cell): void {
    const { ways, scene } = this.watched;
    const isChoosing = this.made.value === 0 && this.hasStarts;
    const start = isChoosing ? scene.pieces.findIndex((piece) => sameCell(piece, cell)) : -1;
    if (start >= 0) this.enqueue(() => this.show(fromStart(start), 0, 0));
    else if (ways.some(isPointing))
      this.move((state) => wayTowards(ways, scene.levels, cell, cellsOfPlayer(state)));
    else
      this.move(
        (_, moves) => moves.find(({ next }) => next?.label && sameCell(next.cell, cell))?.way,
      );
  }

  askForHint(): void {
    batch(() => {
      this.refused.value = undefined;
      this.wantsHint.value = true;
    });
  }

  undo(): void {
    this.enqueue(async () => {
      const made = this.made.value;
      if (made > 0) await this.show(this.route.value, made, made - 1);
    });
  }

  restart(): void {
    this.enqueue(() => this.show(upTo(this.route.value, 0), 0, 0));
  }

  tick(seconds: number): void {
    this.walk.value?.tick(1.6 * seconds);
  }

  dispose(): void {
    this.stopPausing();
    void this.watched.solver.releaseTool();
  }

  private enqueue(task: () => Promise<void>): void {
    this.pending = this.pending.then(task);
  }

  /** The move is chosen when those before it have been made. */
  private move(choose: (state: State, moves: Move[]) => Way | undefined): void {
    this.enqueue(async () => {
      const state = this.walk.value?.state.value;
      if (!state || state.goal) return;
      const moves = await this.watched.solver.moves(state);
      const letter = choose(state, moves)?.letter;
      if (!letter) return;
      const [route, made] = [this.route.value, this.made.value];
      const move = moves.find(({ way }) => way.letter === letter);
      if (move?.next) await this.show(route + letter, made, made + 1);
      else this.refused.value = move;
    });
  }

  private async show(route: string, from: number, to: number): Promise<void> {
    const walk = await Walk.open(this.watched.solver, route, from);
    walk.glideTo(to);
    batch(() => {
      this.walk.value = walk;
      this.route.value = upTo(route, to);
      this.refused.value = undefined;
      this.wantsHint.value = false;
    });
  }

  /** No search is needed once the puzzle is lost, or for moves that follow a best route. */
  private deduce(route: string): Outlook | undefined {
    // A quick hand may be several moves past the last outlook.
    let made = stepsOf(route);
    while (made > 0 && !this.outlooks.has(upTo(route, made))) made--;
    const before = this.outlooks.get(upTo(route, made));
    const since = route.slice(upTo(route, made).length);
    if (!since || before?.status === 'impossible') return before;
    if (!before?.moves?.startsWith(since)) return undefined;
    return { status: 'solved', moves: before.moves.slice(since.length) };
  }
}

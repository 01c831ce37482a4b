// Try it: the viewer makes the moves, and a search from where they stand says how it is going.
import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Answer } from '../../../lib/case-search';
import type { Cell, Move, State } from '../../../lib/engine';
import type { Highlight, Picture } from '../../../paint/picture';
import type { App } from '../app';
import { directionTowards, sameCell, type Direction } from '../directions';
import { query, untilDone } from '../query';
import type { Tool } from '../toolbox';
import { Walk } from '../walk';
import type { WatchedCase } from '../watched-case';
import { remembered } from './remembered';
import { describeRefusal, moveHighlights, showingWalk } from './showing';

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
    if (!answer) return undefined;
    this.outlooks.set('', answer);
    return async (isStale) => {
      const outlook =
        this.deduce(route) ??
        (await untilDone(() => this.watched.solver.bestAfter(route), isStale));
      if (outlook) this.outlooks.set(route, outlook);
      const steps = route.length + (outlook?.moves?.length ?? 0);
      return { route, outlook, tooLate: await this.watched.solver.isTooLate(steps) };
    };
  });

  /** The best way on from here, once it is known. */
  readonly outlook = computed(() => {
    const latest = this.latestOutlook.value;
    return latest?.route === this.route.value ? latest.outlook : undefined;
  });
  /** Whether even that way breaks the case's limit on steps. */
  readonly tooLate = computed(() => !!this.outlook.value && !!this.latestOutlook.value?.tooLate);
  readonly hint = computed(() =>
    this.wantsHint.value ? (this.outlook.value?.moves?.[0] as Direction | undefined) : undefined,
  );
  readonly moving = computed(() => this.walk.value?.moving.value ?? false);

  readonly caption = computed(() => {
    const words = this.app.settings.words.value;
    const move = this.refused.value;
    const hint = this.hint.value;
    if (move) return describeRefusal(words, move);
    if (hint) return words.play.hinted(words.directions[hint]);
    return words.play.made(this.route.value.length);
  });

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {
    // The layers are hidden, so they do not play.
    this.stopPausing = app.playback.playing.subscribe(() => (app.playback.playing.value = false));
    ({ route: this.route, outlooks: this.outlooks } = gameOn(watched));
    const route = this.route.value;
    this.enqueue(() => this.show(route, route.length, route.length));
  }

  decorate(picture: Picture): Picture {
    const walk = this.walk.value;
    const state = walk?.state.value;
    if (!walk || !state) return picture;
    const refused = this.refused.value;
    const direction = this.hint.value;
    const highlights: Highlight[] = refused ? moveHighlights(state, refused) : [];
    if (direction) highlights.push({ kind: 'new', cell: state.cell, direction });
    return { ...showingWalk(picture, walk, highlights), heat: undefined, route: undefined };
  }

  push(direction: Direction): void {
    this.move(() => direction);
  }

  press(cell: Cell): void {
    this.move((state) => directionTowards(cell, cellsOfPlayer(state)));
  }

  askForHint(): void {
    batch(() => {
      this.refused.value = undefined;
      this.wantsHint.value = true;
    });
  }

  undo(): void {
    this.enqueue(async () => {
      const route = this.route.value;
      if (route) await this.show(route, route.length, route.length - 1);
    });
  }

  restart(): void {
    this.enqueue(() => this.show('', 0, 0));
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

  /** The direction is chosen when the moves before it have been made. */
  private move(choose: (state: State) => Direction | undefined): void {
    this.enqueue(async () => {
      const state = this.walk.value?.state.value;
      const direction = state && !state.goal && choose(state);
      if (!direction) return;
      const route = this.route.value;
      const move = (await this.watched.solver.moves(state)).find(
        (each) => each.direction === direction,
      );
      if (move?.next) await this.show(route + direction, route.length, route.length + 1);
      else this.refused.value = move;
    });
  }

  private async show(route: string, from: number, to: number): Promise<void> {
    const walk = await Walk.open(this.watched.solver, route, from);
    walk.glideTo(to);
    batch(() => {
      this.walk.value = walk;
      this.route.value = route.slice(0, to);
      this.refused.value = undefined;
      this.wantsHint.value = false;
    });
  }

  /** No search is needed once the puzzle is lost, or for moves that follow a best route. */
  private deduce(route: string): Outlook | undefined {
    // A quick hand may be several moves past the last outlook.
    let made = route.length;
    while (made > 0 && !this.outlooks.has(route.slice(0, made))) made--;
    const before = this.outlooks.get(route.slice(0, made));
    const since = route.slice(made);
    if (!since || before?.status === 'impossible') return before;
    if (!before?.moves?.startsWith(since)) return undefined;
    return { status: 'solved', moves: before.moves.slice(since.length) };
  }
}

// What the rules of one case say, for a search that is held against them.
import { CaseSearch } from '../case-search';
import type { Cell, Engine, Move, Puzzle, PuzzleKind, Scene, State } from '../engine';
import { fromStart } from '../engine/route';
import type { JudgeInput } from '../judge-input';
import { cellAt, type Spot } from './placement';

const mostStarts = 2000;
const mostOnCell = 12;
const mostSlides = 200;

export class Rules {
  readonly starts: State[];
  readonly hasGoal: boolean;
  /** Nothing where the goal is no one cell. */
  readonly goalCell: Cell | undefined;
  readonly #searched: CaseSearch;
  readonly #moves = new Map<string, Move[]>();
  readonly #onCell = new Map<number, State[]>();
  readonly #isTimed: boolean;
  readonly isWeighted: boolean;

  /** Takes over `puzzle`, and deletes it with itself. */
  constructor(
    private readonly engine: Engine,
    puzzle: Puzzle,
    readonly scene: Scene,
    readonly kind: PuzzleKind,
  ) {
    this.#searched = new CaseSearch(engine, puzzle);
    this.#searched.run();
    this.hasGoal = puzzle.hasGoal();
    this.goalCell = puzzle.goalCell();
    this.#isTimed = puzzle.deadlines().length > 0;
    this.isWeighted = puzzle.weights() !== 'equal';
    const count = puzzle.startCount() > mostStarts ? 0 : puzzle.startCount();
    this.starts = Array.from({ length: count }, (_, at) =>
      puzzle.along(fromStart(at), 0, 1),
    ).flat();
  }

  /** The states of a shortest route, each with its cost as its layer. Empty where there is none. */
  get route(): State[] {
    const moves = this.#searched.search.route();
    return moves === undefined ? [] : this.#searched.puzzle.along(moves, 0, Infinity);
  }

  /** From a state whose layer is what it cost to get there, which need not be the least. */
  movesFrom({ key, layer }: State): Move[] {
    const name = this.#isTimed ? `${key} ${String(layer)}` : key;
    const moves = this.#moves.get(name) ?? this.engine.movesOf(this.#searched.search, key, layer);
    this.#moves.set(name, moves);
    return moves;
  }

  /** Where its legal moves lead, each with the cost by way of this state as its layer. */
  after(state: State): State[] {
    return this.movesFrom(state).flatMap(({ next, cost }) =>
      next ? { ...next, layer: state.layer + (this.isWeighted ? cost : 1) } : [],
    );
  }

  /** A board that the input does not draw ends where no shortest route goes on, though a program may. */
  isBeyond(spot: Spot): boolean {
    const isPositive = typeof spot === 'string' || Math.min(spot.row, spot.col) >= 0;
    return this.kind.isStaged && isPositive && cellAt(spot, this.scene) === undefined;
  }

  /** Where one move leads, and then any that cost nothing. */
  slidesFrom(state: State): State[] {
    if (!this.isWeighted) return [];
    const found = new Map(this.after(state).map((next) => [next.key, next]));
    for (const from of found.values()) {
      const free =
        found.size < mostSlides ? this.after(from).filter(({ layer }) => layer === from.layer) : [];
      for (const next of free) if (!found.has(next.key)) found.set(next.key, next);
    }
    return [...found.values()];
  }

  leastCostOf({ key }: State): number | undefined {
    return this.#searched.search.layerOf(key);
  }

  /** Some of the states that a cell can hold: the start moved there, and those that the search met. */
  statesOn(cell: number): State[] {
    const [start] = this.starts;
    if (!start) return [];
    const { cols } = this.scene;
    const place = { row: Math.floor(cell / cols), col: cell % cols };
    const moved = { ...start, key: start.key.replace(/^[^-]+/, cell.toString(16)), cell: place };
    if (!start.key.includes('-')) return [moved];
    const states = this.#onCell.get(cell) ?? [
      moved,
      ...this.#searched.search.states(0, Infinity, cell, 0, mostOnCell),
    ];
    this.#onCell.set(cell, states);
    return states;
  }

  delete(): void {
    this.#searched.delete();
  }
}

export function rulesOf(engine: Engine, input: JudgeInput, index: number): Rules {
  const scene = input.scene(index);
  if (!scene) throw new RangeError(`There is no case ${String(index)}.`);
  return new Rules(engine, input.puzzle(index), scene, input.summary.kind);
}

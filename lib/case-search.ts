// The search of one case, run in slices of time.
import { bound, checked } from './engine/arguments';
import type { Engine, LayerBatch, Puzzle, Search, Status } from './engine';
import { stepsOf } from './engine/route';

export interface Answer {
  status: Exclude<Status, 'running'>;
  /** The judge's output for the case. A search that reached its budget has none. */
  output: string | undefined;
  moves: string | undefined;
  /** What the route costs, where moves have weights. */
  cost?: number;
  /** Whether the route breaks the case's limit on steps, so that the judge counts it as none. */
  tooLate: boolean;
  /** Without one, the answer is every distance and there is no route. */
  hasGoal: boolean;
  states: number;
  layerCount: number;
}

export type SearchOptions = NonNullable<ConstructorParameters<Engine['Search']>[1]>;

// A millisecond or two, in the usual search and in the slower ones.
// Repeated short calls also let V8 switch to its optimised code.
const statesPerCall = { usual: 20_000, other: 4000 };

export class CaseSearch {
  readonly search: Search;
  /** In the layers that run() has handed over. */
  states = 0;
  layerCount = 0;
  /** The states up to the end of each of those layers. */
  readonly ends: number[] = [];
  /** About how many states have been expanded, in finished layers or not. */
  expanded = 0;
  private readonly statesPerCall: number;

  /** Takes over `puzzle`, and deletes it with itself. */
  constructor(
    engine: Engine,
    readonly puzzle: Puzzle,
    options: SearchOptions = {},
  ) {
    this.search = new engine.Search(puzzle, options);
    const { plain = false, survey = false, method = 'bfs' } = options;
    this.statesPerCall = statesPerCall[plain || survey || method !== 'bfs' ? 'other' : 'usual'];
  }

  /**
   * Searches for about that long, to the end, or until `expanded` is `most`, and returns the layers
   * that it finished.
   */
  run(milliseconds = Infinity, most = Infinity): LayerBatch {
    const deadline = performance.now() + checked('run', 'milliseconds', bound, milliseconds);
    do {
      const work = Math.min(this.statesPerCall, most - this.expanded);
      if (work <= 0) break;
      this.search.advance(work);
      this.expanded += work;
    } while (this.search.status() === 'running' && performance.now() < deadline);
    const batch = this.search.takeLayers();
    this.layerCount += batch.sizes.length;
    // A winding maze has half a million layers, over which `for…of` takes longer than the search.
    batch.sizes.forEach((size) => this.ends.push((this.states += size)));
    return batch;
  }

  /** Nothing while the search is running. */
  answer(caseNumber: number): Answer | undefined {
    const status = this.search.status();
    if (status === 'running') return undefined;
    const moves = this.search.route();
    const output = status === 'out of memory' ? undefined : this.puzzle.answer(caseNumber, moves);
    const tooLate = moves !== undefined && this.puzzle.isTooLate(stepsOf(moves));
    const { states, layerCount } = this;
    const answer = {
      status,
      output,
      moves,
      tooLate,
      hasGoal: this.puzzle.hasGoal(),
      states,
      layerCount,
    };
    return moves === undefined || this.puzzle.weights() === 'equal'
      ? answer
      : { ...answer, cost: this.puzzle.costOf(moves) };
  }

  delete(): void {
    this.search.delete();
    this.puzzle.delete();
  }
}

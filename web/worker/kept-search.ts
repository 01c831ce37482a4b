// A search that can give its memory up for a while, and then be made again just as it was.
import { CaseSearch, type SearchOptions } from '../../lib/case-search';
import type { Engine, Puzzle, Search } from '../../lib/engine';

export class KeptSearch extends CaseSearch {
  declare search: Search;
  private readonly begin: () => CaseSearch;
  private isAside = false;
  private repeat: CaseSearch | undefined;

  constructor(engine: Engine, puzzle: Puzzle, options: SearchOptions) {
    super(engine, puzzle, options);
    this.begin = () => new CaseSearch(engine, puzzle, options);
  }

  /** Nothing may be asked of it until it has been taken back. */
  setAside(): void {
    this.search.delete();
    this.isAside = true;
  }

  /** Repeats the search until a deadline. Returns whether it has caught up. */
  takeBack(deadline: number): boolean {
    if (!this.isAside) return true;
    const repeat = (this.repeat ??= this.begin());
    while (repeat.expanded < this.expanded) {
      if (performance.now() > deadline) return false;
      repeat.run(0, this.expanded);
    }
    this.search = repeat.search;
    this.isAside = false;
    this.repeat = undefined;
    return true;
  }

  override delete(): void {
    (this.isAside ? this.repeat?.search : this.search)?.delete();
    this.puzzle.delete();
  }
}

// The ways to choose a problem: in the finder, by its name, or among those that the input fits.
import { signal } from '@preact/signals';
import { anyGrid } from '../../lib/engine/grid';
import { examples } from '../../puzzles';
import { everyListing } from '../finder/listings';
import { namedBy } from '../finder/naming';
import type { Input } from './input';
import type { Settings } from './settings';

export class Chooser {
  /** What the finder is searched for. */
  readonly sought = signal('');

  constructor(
    private readonly input: Input,
    private readonly settings: Settings,
    private readonly openFinder: () => void,
  ) {}

  find(sought = ''): void {
    this.sought.value = sought;
    this.openFinder();
  }

  /**
   * Picks the problem that has this address or title or, where that is in doubt, opens the finder.
   * Returns false for text that names nothing.
   */
  async pickNamed(text: string): Promise<boolean> {
    const isLatest = this.input.watchRequests();
    const ids = namedBy(text, await everyListing());
    if (!ids || !isLatest()) return !!ids;
    if (ids.length === 1 && ids[0]) this.pickProblem(ids[0]);
    else this.find(text.trim());
    return true;
  }

  /** The viewer's own input is read as that problem. With none, its first example is shown. */
  pickProblem(id: string): void {
    const { input } = this;
    const { text, isMade } = input.document.value;
    const example = examples.find(({ problem }) => problem === id);
    this.prefer(id);
    if (example && (input.example.value || isMade || !text.trim())) input.showExample(example);
    else this.choosePuzzle(id);
  }

  /** Takes another of the problems that the text fits, now and whenever the doubt comes again. */
  chooseRival(id: string): void {
    this.prefer(id);
    this.input.reread({ leaning: id });
  }

  /** The empty string leaves it to detection. */
  choosePuzzle(puzzle: string): void {
    this.input.reread({ puzzle });
  }

  private prefer(id: string): void {
    // Nearly every maze is a grid too, so that would never again be read as its judge has it.
    if (id !== anyGrid) this.settings.prefer(id);
  }
}

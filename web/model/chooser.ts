// The ways to choose a problem: in the finder, by its name, or among those that the input fits.
import { signal } from '@preact/signals';
import { anyGrid } from '../../lib/engine/grid';
import { examples } from '../../puzzles';
import { everyListing } from '../finder/listings';
import { namedBy } from '../finder/naming';
import type { Connector } from '../worker/solver';
import type { App } from './app';
import type { Document, Place } from './document';

interface OwnInput {
  place: Place;
  document: Document;
  caseIndex: number;
}

export class Chooser {
  /** What the finder is searched for. */
  readonly sought = signal('');
  /** The viewer's input, while the example of a problem that it does not fit is in its place. */
  readonly displaced = signal<OwnInput | undefined>(undefined);
  /** Whether the finder was opened to say what the input is. */
  private isForInput = false;

  constructor(
    private readonly app: App,
    private readonly connector: Connector,
  ) {
    app.input.place.subscribe(() => (this.displaced.value = undefined));
  }

  /** Opens the finder for a problem to read the input as, whether or not it fits. */
  find(): void {
    this.browse('', true);
  }

  browse(sought = '', isForInput = false): void {
    this.sought.value = sought;
    this.isForInput = isForInput;
    this.app.dialog.value = 'finder';
  }

  /**
   * Picks the problem that has this address or title or, where that is in doubt, opens the finder.
   * Returns false for text that names nothing.
   */
  async pickNamed(text: string): Promise<boolean> {
    const isLatest = this.app.input.watchRequests();
    const ids = namedBy(text, await everyListing());
    if (!ids || !isLatest()) return !!ids;
    // A name that follows an error says what the input was meant to be.
    const isForInput = !!this.app.workspace.summary.value?.fault;
    if (ids.length === 1 && ids[0]) await this.pickProblem(ids[0], isForInput);
    else this.browse(text.trim(), isForInput);
    return true;
  }

  /** The viewer's own input is read as that problem if it fits. Otherwise an example is shown. */
  async pickProblem(id: string, isForInput = this.isForInput): Promise<void> {
    const { input } = this.app;
    const own = this.displaced.value ?? this.ownInput;
    const example = examples.find(({ problem }) => problem === id);
    const isLatest = input.request();
    this.prefer(id);
    const isRead = own && (isForInput || (await this.fits(own.document, id)));
    if (!isLatest()) return;
    if (isRead || !example) {
      this.choosePuzzle(id);
      return;
    }
    input.showExample(example);
    this.displaced.value = own;
  }

  bringBack(): void {
    const own = this.displaced.value;
    if (own) this.app.input.visit(own.place, own.document, own.caseIndex);
  }

  /** Takes another of the problems that the text fits, now and whenever the doubt comes again. */
  chooseRival(id: string): void {
    this.prefer(id);
    this.app.input.reread({ leaning: id });
  }

  /** The empty string leaves it to detection. */
  choosePuzzle(puzzle: string): void {
    this.bringBack();
    this.app.input.reread({ puzzle });
  }

  private get ownInput(): OwnInput | undefined {
    const { input } = this.app;
    const [place, document] = [input.place.value, input.document.value];
    const isOwn = place && !input.example.value && !document.isMade && document.text.trim();
    return isOwn ? { place, document, caseIndex: input.caseIndex } : undefined;
  }

  /** Detection does not try every problem, so a helper reads it, which leaves the board alone. */
  private async fits(document: Document, puzzle: string): Promise<boolean> {
    const { solver, stop } = this.connector.hire();
    const memoryMb = this.app.settings.memoryMb.value;
    const summary = await solver.read({ ...document, puzzle, memoryMb }).catch(() => undefined);
    stop();
    // A helper's death says nothing of the input.
    return !summary || (!summary.fault && summary.cases.length > 0);
  }

  private prefer(id: string): void {
    // Nearly every maze is a grid too, so that would never again be read as its judge has it.
    if (id !== anyGrid) this.app.settings.prefer(id);
  }
}

// A program's search, which takes the stage as any other search does.
import type { Scene } from '../../../lib/engine';
import { sample, type PuzzleView, type ViewName } from '../../../paint/view';
import { WatchedCase } from '../watched-case';
import type { Solver } from '../../worker/solver';
import type { Questions } from './client';
import { asWritten, valuesOnly, withBareStates } from './traced-views';
import type { Shown } from '../../code-worker/reports';

const noBoard: Scene = { ...sample('.'), labels: ' ' };

export class TracedCase extends WatchedCase {
  override readonly view: PuzzleView;
  override readonly program: NonNullable<WatchedCase['program']>;

  /** `own` is the case that it is a search of, where the problem is known. */
  constructor(
    readonly questions: Questions,
    readonly shown: Shown,
    own: WatchedCase | undefined,
    readonly source: string,
    caption: (layer: number, size: number) => string,
  ) {
    const { placement, start, columns, layers } = shown;
    const base = placement && 'base' in placement ? placement.base : undefined;
    const scene = placement && shown.scene;
    const facets = {
      start,
      weights: 'equal',
      deadlines: new Uint32Array(),
      links: undefined,
    } as const;
    super(
      // It is given only to the views and to Inspect, which ask nothing else.
      questions as unknown as Solver,
      own?.kind ?? { ...shown.kind, palette: [], extras: [] },
      own?.index ?? 0,
      scene ?? noBoard,
      false,
      own?.origin ?? { text: '', span: { begin: 0, end: 0 } },
      undefined,
      { ...facets, ways: [], fields: [] },
      scene && own?.drawing,
      ({ firstIndex }) => base ?? firstIndex,
    );
    const views: ViewName[] =
      scene && (own?.drawing ?? !own?.view.drawnAs) ? ['board', 'map'] : ['map'];
    this.view = scene ? withBareStates(own?.view ?? asWritten(scene)) : valuesOnly;
    this.program = {
      views,
      columns,
      base,
      isCompared: !!shown.focus && !!own,
      captionAt: (layer) => caption(layer, layers.sizes[layer] ?? 0),
    };
  }
}

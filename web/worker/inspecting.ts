// The calls that look inside the watched search, or run another on the same case.
import type { Answer } from '../../lib/case-search';
import type {
  Bucket,
  Impasse,
  KeyView,
  Move,
  Obstacle,
  Search,
  State,
  Turn,
} from '../../lib/engine';
import { sliceMs, type Session } from './session';

export function inspecting(session: Session) {
  const { engine } = session;
  const watched = (): Search => session.watched.search;
  const queued = () => session.search('tool', session.watchedIndex, { plain: true });

  return {
    states: (...selection: Parameters<Search['states']>): State[] => watched().states(...selection),
    routeTo: (key: string): string | undefined => watched().routeTo(key),
    moves: ({ key, layer }: State): Move[] => engine.movesOf(watched(), key, layer),
    keyView: (key: string): KeyView | undefined => engine.keyViewOf(watched(), key),
    bucket: (key: string): Bucket | undefined => engine.bucketOf(watched(), key),
    obstacles: (): Obstacle[] => engine.obstaclesOf(watched()),
    impasse: (): Impasse => engine.impasseOf(watched()),

    /** The turns of the textbook loop from `first` on, as many as it has. Nothing means ask again. */
    turns(first: number, count: number): Turn[] | 'out of memory' | undefined {
      const plain = queued();
      const { search } = plain;
      const isReady = (): boolean => !!engine.turnAt(search, first + count - 1);
      if (!isReady()) plain.run(sliceMs);
      if (!isReady() && search.status() === 'running') return undefined;
      if (!isReady() && search.status() === 'out of memory') return 'out of memory';
      return Array.from(
        { length: count },
        (_, at) => engine.turnAt(search, first + at) ?? [],
      ).flat();
    },

    queue: (begin: number, end: number): State[] =>
      engine.queuedStates(queued().search, begin, end),

    /** The best way on from the end of a route. Nothing means ask again. */
    bestAfter(route: string): Answer | undefined {
      const search = session.search('tool', session.watchedIndex, { after: route });
      search.run(sliceMs);
      return search.answer(1);
    },

    costOf: (route: string): number => session.watched.puzzle.costOf(route),

    isTooLate: (steps: number): boolean => session.watched.puzzle.isTooLate(steps),

    releaseTool(): void {
      session.release('tool', 'rival');
      session.endJob('hunt');
    },
  };
}

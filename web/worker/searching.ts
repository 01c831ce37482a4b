// The calls that read input, run the watched search and answer the other cases.
import type { Answer } from '../../lib/case-search';
import type { KeyField, LayerBatch, Puzzle, Scene, State, Way } from '../../lib/engine';
import type { InputSummary } from '../../lib/judge-input';
import { sliceMs, type Session, type Source } from './session';

export interface Progress {
  layers: LayerBatch;
  answer: Answer | undefined;
}

/** What the watched case has, besides its scene. */
export interface Facets {
  /** Empty where each state has moves of its own. */
  ways: Way[];
  /** The first, unless there is none. */
  start: State | undefined;
  /** Those of its key besides the cell, with the values that they have at the start. */
  fields: KeyField[];
  weights: ReturnType<Puzzle['weights']>;
  /** For each cell, or empty. */
  deadlines: Uint32Array;
  /** Pairs of cells, where its states are few enough to be drawn as a graph. */
  links: Uint32Array | undefined;
}

const mostNodesDrawn = 60;

export const searching = (session: Session) => ({
  heapBytes: (): number => session.engine.heapBytes(),

  read(source: Source): InputSummary {
    session.load(source);
    return session.input.summary;
  },

  scene: (index: number): Scene | undefined => session.input.scene(index),

  /** Each case as an input file of its own. */
  caseTexts: (): string[] =>
    session.input.summary.cases.map((_, index) => session.input.file(index)),

  /** Each case with no count and no terminator. */
  bareCases: (): string[] =>
    session.input.summary.cases.map((_, index) => session.input.input.text(index) ?? ''),

  /** Chooses the case whose states are kept for questions. */
  watch: (index: number): void => session.watch(index),

  facets(): Facets {
    const { puzzle, search } = session.watched;
    const [start] = puzzle.along('', 0, 1);
    const { isDrawn } = session.input.summary.kind;
    const cells =
      start?.label && !isDrawn
        ? (session.input.scene(session.watchedIndex)?.scenery.replaceAll(' ', '').length ?? 0)
        : Infinity;
    return {
      ways: puzzle.ways(),
      start,
      fields: (start && session.engine.keyViewOf(search, start.key)?.fields.slice(1)) ?? [],
      weights: puzzle.weights(),
      deadlines: puzzle.deadlines(),
      links: cells <= mostNodesDrawn ? puzzle.links() : undefined,
    };
  },

  advance(): Progress {
    const { watched, watchedIndex } = session;
    return { layers: watched.run(sliceMs), answer: watched.answer(watchedIndex + 1) };
  },

  answer: (indices: number[], shareMb: number) => session.desk.work(indices, shareMb, sliceMs),

  /** By the watched search and those of the tools. */
  heldMb: (): number => session.desk.heldMb,

  setAside: (): void => session.setAside(),
  takeBack: (): boolean => session.takeBack(),

  statesAlong: (route: string, first: number, count: number): State[] =>
    session.watched.puzzle.along(route, first, count),

  cellsAlong: (route: string): Uint32Array => session.watched.puzzle.cellsAlong(route),
});

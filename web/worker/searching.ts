// The calls that read input, run the watched search and answer the other cases.
import type { Answer } from '../../lib/case-search';
import type { KeyField, LayerBatch, Puzzle, Scene, Span, State, Way } from '../../lib/engine';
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

/** All that the first picture of a case needs, in one call, since each call may wait for a frame. */
export interface OpenedCase {
  index: number;
  span: Span;
  scene: Scene;
  /** Where the judge's format has one. */
  stepLimit: number | undefined;
  /** A board that breaks its puzzle's rules has neither. */
  facets?: Facets;
  progress?: Progress;
  /** Those that there was time for, by case. */
  answers: Map<number, Answer>;
}

const mostNodesDrawn = 60;

function facetsOf({ engine, input, watched }: Session, { scenery }: Scene): Facets {
  const { puzzle, search } = watched;
  const [start] = puzzle.along('', 0, 1);
  const isGraph = !!start?.label && !input.summary.kind.isDrawn;
  const isSmallGraph = isGraph && scenery.replaceAll(' ', '').length <= mostNodesDrawn;
  return {
    ways: puzzle.ways(),
    start,
    fields: (start && engine.keyViewOf(search, start.key)?.fields.slice(1)) ?? [],
    weights: puzzle.weights(),
    deadlines: puzzle.deadlines(),
    links: isSmallGraph ? puzzle.links() : undefined,
  };
}

const advance = ({ watched, watchedIndex }: Session): Progress => ({
  layers: watched.run(sliceMs),
  answer: watched.answer(watchedIndex + 1),
});

export const searching = (session: Session) => ({
  heapBytes: (): number => session.engine.heapBytes(),

  read(source: Source): InputSummary {
    session.load(source);
    return session.input.summary;
  },

  /** Chooses the case whose states are kept for questions: the one wanted, or else the last. */
  open(wanted: number, answersOthers: boolean): OpenedCase | undefined {
    const { input } = session;
    const { kind, cases, draft } = input.summary;
    const index = Math.max(0, Math.min(wanted, cases.length - (draft ? 0 : 1)));
    const span = cases[index] ?? draft;
    const scene = span && input.scene(index);
    if (!scene) return undefined;
    const stepLimit = kind.judge.stepLimit ? input.input.stepLimit(index) : undefined;
    const answers = new Map<number, Answer>();
    const board = { index, span, scene, stepLimit, answers };
    if (span === draft) return board;

    session.watch(index);
    const [facets, progress] = [facetsOf(session, scene), advance(session)];
    if (progress.answer && answersOthers) {
      const others = [...cases.keys()].filter((other) => other !== index);
      const slice = session.desk.work(others, Infinity, sliceMs / 2);
      // One that is out of memory beside the watched case may not be so alone.
      for (const [at, answer] of slice.answers.entries())
        if (answer.status !== 'out of memory') answers.set(others[at] ?? 0, answer);
    }
    if (progress.answer) answers.set(index, progress.answer);
    return { ...board, facets, progress };
  },

  /** Each case as an input file of its own. */
  caseTexts: (): string[] =>
    session.input.summary.cases.map((_, index) => session.input.file(index)),

  /** Each case with no count and no terminator. */
  bareCases: (): string[] =>
    session.input.summary.cases.map((_, index) => session.input.input.text(index) ?? ''),

  advance: (): Progress => advance(session),

  answer: (indices: number[], shareMb: number, milliseconds = sliceMs) =>
    session.desk.work(indices, shareMb, milliseconds),

  /** By the watched search and those of the tools. */
  heldMb: (): number => session.desk.heldMb,

  setAside: (): void => session.setAside(),
  takeBack: (): boolean => session.takeBack(),

  statesAlong: (route: string, first: number, count: number): State[] =>
    session.watched.puzzle.along(route, first, count),

  cellsAlong: (route: string): Uint32Array => session.watched.puzzle.cellsAlong(route),
});

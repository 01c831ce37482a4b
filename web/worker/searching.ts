// The calls that read input, run the watched search and answer the other cases.
import type { Answer } from '../../lib/case-search';
import type { LayerBatch, Scene, State, Way } from '../../lib/engine';
import type { InputSummary } from '../../lib/judge-input';
import { sliceMs, type Session, type Source } from './session';

export interface Progress {
  layers: LayerBatch;
  answer: Answer | undefined;
}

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

  ways: (): Way[] => session.watched.puzzle.ways(),

  advance(): Progress {
    const { watched, watchedIndex } = session;
    return { layers: watched.run(sliceMs), answer: watched.answer(watchedIndex + 1) };
  },

  /** Works through these cases for a slice of time. Returns the answers of the first few. */
  answer(indices: number[]): Answer[] {
    const deadline = performance.now() + sliceMs;
    const answers: Answer[] = [];
    for (const index of indices) {
      const search = session.search('background', index);
      search.run(deadline - performance.now());
      const answer = search.answer(index + 1);
      if (!answer) break;
      answers.push(answer);
      session.release('background');
      if (performance.now() >= deadline) break;
    }
    return answers;
  },

  setAside: (): void => session.setAside(),
  takeBack: (): boolean => session.takeBack(),

  statesAlong: (route: string, first: number, count: number): State[] =>
    session.watched.puzzle.along(route, first, count),

  cellsAlong: (route: string): Uint32Array => session.watched.puzzle.cellsAlong(route),
});

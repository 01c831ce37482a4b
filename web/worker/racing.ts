// The calls that run another method on the watched case.
import type { Answer, CaseSearch } from '../../lib/case-search';
import type { Engine, LayerBatch, MethodTurn } from '../../lib/engine';
import { runners, type Runner } from '../../lib/engine/limits';
import { paceOf, type Pace } from '../../lib/tree/pace';
import { logOf, readTree } from '../../lib/tree/read';
import type { Work } from '../../lib/work';
import { handedOver } from './handed-over';
import { mannerOf, sliceMs, type Session } from './session';

const mostTurns = 2_500_000;
const frontShown = 12;

/** A method that has no answer was stopped, at `mostTurns` or at the memory budget. */
export interface Tally {
  states: number;
  answer: Answer | undefined;
}

export interface Lap extends Tally {
  layers: LayerBatch;
  turnsBy: Uint32Array;
  routeCells: Uint32Array | undefined;
}

const isOver = ({ search, expanded }: CaseSearch): boolean =>
  search.status() !== 'running' || expanded >= mostTurns;

function tallyOf(runner: CaseSearch): Tally {
  const answer = runner.answer(1);
  return { states: runner.states, answer: answer?.output === undefined ? undefined : answer };
}

/** A runner's tree, with ticks for layers. */
export function* pacedTree(engine: Engine, runner: CaseSearch, watched: CaseSearch) {
  const tree = yield* readTree(engine, runner, Uint32Array.of(runner.states));
  const allTurns = engine.lastTurnOf(runner.search, 0)?.number ?? tree.turns.at(-1) ?? 0;
  yield;
  const pace: Pace = yield* paceOf(tree.turns, allTurns, watched.ends);
  return { ...tree, ...pace };
}

export function racing(session: Session) {
  const { engine } = session;
  const begin = (runner?: Runner): CaseSearch =>
    runner
      ? session.search('tool', session.watchedIndex, ...mannerOf(runner))
      : session.search('tool', session.watchedIndex, { plain: true });

  function* lap(runner: CaseSearch): Work<Lap> {
    for (; !isOver(runner); yield) runner.run(0, mostTurns);
    runner.run(0, mostTurns);
    const tree = yield* pacedTree(engine, runner, session.watched);
    const tally = tallyOf(runner);
    const moves = tally.answer?.moves;
    yield;
    const routeCells = moves === undefined ? undefined : runner.puzzle.cellsAlong(moves);
    return { ...tally, layers: yield* logOf(tree), turnsBy: tree.turnsBy, routeCells };
  }

  return {
    runners(): Runner[] {
      const offered = engine.methodsOf(session.watched.puzzle);
      return runners.filter((each) => offered.includes(each === 'overshoot' ? 'a-star' : each));
    },

    /** The watched search must have ended. */
    race(runner: Runner) {
      const search = session.rival(runner);
      return handedOver(session.work(['race', runner], () => lap(search), 'race'));
    },

    /** Only its figures. Nothing means ask again. */
    tally(runner: Runner): Tally | undefined {
      const search = begin(runner);
      search.run(sliceMs, mostTurns);
      if (!isOver(search)) return undefined;
      const tally = tallyOf(search);
      session.release('tool');
      return tally;
    },

    /** A turn of its loop or of the weighted search's, from 1. To go back is to begin again. Nothing means ask again. */
    methodTurn(
      runner: Runner | undefined,
      number: number,
    ): MethodTurn | 'out of memory' | undefined {
      if (begin(runner).expanded > number) session.release('tool');
      const loop = begin(runner);
      loop.run(sliceMs, number);
      if (loop.search.status() === 'running' && loop.expanded < number) return undefined;
      const turn = engine.lastTurnOf(loop.search, frontShown);
      return turn?.number === number ? turn : 'out of memory';
    },
  };
}

// The calls that run a mistake beside the watched search, check a program's output and make cases.
import { checkOutput, type Check, type Printed } from '../../lib/check/check';
import { diagnose } from '../../lib/check/diagnose';
import { judgeCase } from '../../lib/check/verdict';
import type { Difference, Field, GivenMistake, LayerBatch } from '../../lib/engine';
import type { CaseSearch } from '../../lib/case-search';
import { anyGrid } from '../../lib/engine/grid';
import { findExposing, makeCases, type Order } from '../../lib/generate';
import { JudgeInput } from '../../lib/judge-input';
import type { Work } from '../../lib/work';
import { sliceMs, type Session } from './session';

/** How the search with a mistake ended. */
export interface Outcome {
  /** Absent where it was stopped. */
  output: string | undefined;
  isAccepted: boolean;
  routeCells: Uint32Array | undefined;
}

/** The difference that costs the answer or, where none does, the first. */
export interface Parting extends Difference {
  costsAnswer: boolean;
}

/** Without a visited set a search need never end. It is stopped once that is plain. */
function isHopeless(wrong: CaseSearch, right: CaseSearch): boolean {
  const mostStates = Math.min(8_000_000, Math.max(2_000_000, 4 * right.states));
  const goesInCircles =
    wrong.layerCount > 2 * right.layerCount + 100 && wrong.states > 20 * right.states;
  return wrong.expanded > mostStates || goesInCircles;
}

/** A search that has run dry is known to have an empty layer next. */
const lastKnownLayer = ({ search, layerCount }: CaseSearch): number =>
  layerCount - (search.status() === 'impossible' ? 0 : 1);

export function debugging(session: Session) {
  const { engine } = session;

  const isOver = (wrong: CaseSearch): boolean =>
    wrong.search.status() !== 'running' || isHopeless(wrong, session.watched);

  /** In steps, since a route may have half a million moves. */
  function* verdictOn(wrong: CaseSearch): Work<Omit<Outcome, 'routeCells'> & { moves?: string }> {
    const { watched } = session;
    const caseNumber = session.watchedIndex + 1;
    const { output, moves } = wrong.answer(caseNumber) ?? {};
    yield;
    const { judge } = session.input.summary.kind;
    const solved = { puzzle: watched.puzzle, judge, caseNumber, moves: watched.search.route() };
    const isAccepted = judgeCase(solved, output).grade === 'right';
    yield;
    return { output, isAccepted, moves };
  }

  function* outcomeOf(wrong: CaseSearch): Work<Outcome> {
    const { moves, ...verdict } = yield* verdictOn(wrong);
    return {
      ...verdict,
      routeCells: moves === undefined ? undefined : wrong.puzzle.cellsAlong(moves),
    };
  }

  function* difference(wrong: CaseSearch): Work<Parting | undefined> {
    const right = session.watched;
    const { output, isAccepted } = yield* verdictOn(wrong);
    const costly =
      output !== undefined && !isAccepted && engine.costlyDifference(right.search, wrong.search);
    if (costly) return { ...costly, costsAnswer: true };
    const last = Math.min(lastKnownLayer(right), lastKnownLayer(wrong));
    for (let layer = 0; layer <= last; layer++) {
      const found = engine.firstDifference(right.search, wrong.search, layer, layer);
      if (found) return { ...found, costsAnswer: false };
      yield;
    }
    return undefined;
  }

  return {
    keyFields: (): Field[] => session.watched.puzzle.fields(),

    /** A little more of the search with a mistake. The watched search must have ended. */
    advanceWith(mistake: GivenMistake): { layers: LayerBatch; outcome: Outcome | undefined } {
      const wrong = session.rival(mistake);
      const wasOver = wrong.expanded > 0 && isOver(wrong);
      // One short call at first, so that a search that goes in circles is stopped early.
      const layers = wrong.run(wrong.expanded > 0 ? sliceMs : 0, wasOver ? 0 : Infinity);
      const job = wasOver ? session.work(['outcome', mistake], () => outcomeOf(wrong)) : undefined;
      return { layers, outcome: job?.done ? job.value : undefined };
    },

    difference(mistake: GivenMistake) {
      const wrong = session.rival(mistake);
      return session.work(['difference', mistake], () => difference(wrong));
    },

    findExposing: (mistake: GivenMistake) =>
      session.work(
        ['exposing', mistake],
        () => findExposing(engine, session.input.summary.kind.judge, mistake),
        'hunt',
      ),

    check: (runs: Printed[]): Check => checkOutput(session.input, runs),

    isInput(text: string): boolean {
      const input = new JudgeInput(engine, text);
      input.delete();
      // Output that is rows of numbers would pass for a grid.
      return !input.summary.fault && input.summary.puzzle !== anyGrid;
    },

    diagnose: (runs: Printed[]) =>
      session.work(['diagnose', runs], () =>
        diagnose(engine, session.input, checkOutput(session.input, runs)),
      ),

    puzzleKinds: () => engine.puzzleKinds(),
    makeCases: (order: Order) => session.work(['make', order], () => makeCases(engine, order)),
  };
}

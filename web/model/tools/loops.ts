// The loops that can be stepped through, and how the turns of each line up with the seek bar.
import { bisectRight } from 'd3-array';
import type { Words } from '../../../catalogue';
import type { State } from '../../../lib/engine';
import type { Runner } from '../../../lib/engine/limits';
import { stepsOf } from '../../../lib/engine/route';
import type { WatchedCase } from '../watched-case';
import type { Contender } from './contender';
import {
  describe,
  describeMethod,
  describeWeighted,
  methodMomentsOf,
  momentsOf,
  type Moment,
} from './moments';
import { stepsIn } from './race';

const frontShown = 9;
const backShown = 6;

export interface Waiter {
  state: State;
  position: number;
  estimate?: number | undefined;
  isFromGoal?: boolean;
}

/** The two ends of what waits for a turn, and how many states lie between them. */
export interface Waiting {
  front: Waiter[];
  between: number;
  back: Waiter[];
}

export interface Loop {
  name: Runner | 'bfs' | 'deque' | 'heap';
  contender?: Contender;
  /** The layer that is too late for any turn, since the loop has returned. */
  endLayer(): number | undefined;
  /** Turns count from 0. */
  firstTurnOf(layer: number): number;
  layerAt(turn: number): number;
  /** Nothing means ask again. */
  momentsAt(turn: number): Promise<Moment[] | 'out of memory' | undefined>;
  waitingAt(moment: Moment): Promise<Waiting>;
  describe(words: Words, moment: Moment): string;
}

export function breadthFirst(watched: WatchedCase): Loop {
  const { solver, history, answer } = watched;
  const queued = async (begin: number, end: number): Promise<Waiter[]> =>
    (await solver.queue(begin, end)).map((state, at) => ({ state, position: begin + at }));
  return {
    name: 'bfs',
    endLayer: () => (answer.value?.moves === undefined ? undefined : stepsOf(answer.value.moves)),
    firstTurnOf: (layer) => history.visitedBy(layer - 1),
    layerAt: (turn) => Math.min(bisectRight(history.visited, turn), watched.lastLayer),
    async momentsAt(position) {
      const turns = await solver.turns(position, 1);
      return Array.isArray(turns) ? turns.flatMap((turn) => momentsOf(turn, position)) : turns;
    },
    async waitingAt({ position, visited }) {
      const frontEnd = Math.min(visited, position + 1 + frontShown);
      const backStart = Math.max(frontEnd, visited - backShown);
      return {
        front: await queued(position + 1, frontEnd),
        between: backStart - frontEnd,
        back: await queued(backStart, visited),
      };
    },
    describe: (words, moment) => describe(words, moment, answer.value),
  };
}

/** A turn settles one state. */
export function cheapestFirst(watched: WatchedCase): Loop {
  const { solver, history, answer, weights } = watched;
  const name = weights === 'zero-one' ? 'deque' : 'heap';
  return {
    name,
    // The loop returns on popping the goal, which is within its layer.
    endLayer: () => undefined,
    firstTurnOf: (layer) => history.visitedBy(layer - 1),
    layerAt: (turn) => Math.min(bisectRight(history.visited, turn), watched.lastLayer),
    async momentsAt(position) {
      const turn = await solver.methodTurn(undefined, position + 1);
      if (typeof turn !== 'object') return turn;
      const isLast = turn.waiting === 0 && answer.value?.moves === undefined;
      return methodMomentsOf(
        name,
        turn,
        turn.taken.state.goal ? 'goal' : isLast ? 'impossible' : undefined,
      );
    },
    waitingAt: waitingAfter,
    describe: (words, moment) => describeWeighted(words, name === 'deque', moment),
  };
}

/** The engine tells what waits after the whole turn, so what is still to be pushed is left out. */
function waitingAfter({ turn, visited, waiting }: Moment): Promise<Waiting> {
  const [front = [], back = []] = [turn?.front, turn?.back].map((end) =>
    end?.filter(({ position }) => position < visited),
  );
  return Promise.resolve({ front, between: waiting - front.length - back.length, back });
}

/** For a contender that has ended. */
export function otherMethod({ solver }: WatchedCase, contender: Contender): Loop {
  const { runner, lastTick } = contender;
  const lap = contender.lap.value;
  const turnsBy = lap?.turnsBy ?? new Uint32Array(1);
  const steps = lap && stepsIn(lap);
  const ending = lap?.answer && (steps === undefined ? 'impossible' : 'goal');
  return {
    name: runner,
    contender,
    endLayer: () => lastTick,
    firstTurnOf: (tick) => turnsBy[Math.min(tick, lastTick)] ?? 0,
    layerAt: (turn) => bisectRight(turnsBy, turn) - 1,
    async momentsAt(position) {
      const turn = await solver.methodTurn(runner, position + 1);
      if (typeof turn !== 'object') return turn;
      return methodMomentsOf(runner, turn, position + 1 === turnsBy[lastTick] ? ending : undefined);
    },
    waitingAt: waitingAfter,
    describe: (words, moment) => describeMethod(words, runner, moment, steps ?? 0),
  };
}

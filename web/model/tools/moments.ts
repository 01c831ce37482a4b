// A turn of the textbook loop, cut into the moments at which single-stepping stops.
import type { Answer } from '../../../lib/case-search';
import type { MethodTurn, Move, State, Turn } from '../../../lib/engine';
import type { Runner } from '../../../lib/engine/limits';
import { wordRefusal, type Words } from '../../../catalogue';
import { nameOfWay, toneOf } from './showing';

/** The lines of the listing on which a step can stop. */
export type Line = 'pop' | 'try' | 'refused' | 'seen' | 'new' | 'back' | 'goal' | 'impossible';

export const isFinal = (line: Line | undefined): boolean =>
  line === 'goal' || line === 'impossible';

export interface Moment {
  line: Line;
  state: State;
  /** The move being tried or judged, and those judged so far. */
  move: Move | undefined;
  judged: Move[];
  /** The state's position, and how many states have been visited and how many of those wait. */
  position: number;
  visited: number;
  waiting: number;
  /** For a method other than breadth first. */
  turn?: MethodTurn;
}

/** The pop, then a try and a verdict for each move. */
function beatsOf(first: Moment, moves: Move[]): Moment[] {
  let now = first;
  const moments = [now];
  for (const move of moves) {
    moments.push({ ...now, line: 'try', move });
    // A* also pushes a state again, where it has found a shorter way to it.
    const visited = Math.max(now.visited, move.isNew ? move.position + 1 : 0);
    const waiting = now.waiting + visited - now.visited;
    moments.push(
      (now = { ...now, line: toneOf(move), move, judged: [...now.judged, move], visited, waiting }),
    );
  }
  return moments;
}

const popOf = (state: State, position: number, visited: number, waiting: number): Moment => ({
  line: 'pop',
  state,
  move: undefined,
  judged: [],
  position,
  visited,
  waiting,
});

/** Everything that happens in a turn of breadth-first search. */
export function momentsOf({ state, moves, pushedBefore }: Turn, position: number): Moment[] {
  const goal = moves.findIndex(({ next }) => next?.goal);
  const first = popOf(state, position, pushedBefore, pushedBefore - position - 1);
  const moments = beatsOf(first, goal < 0 ? moves : moves.slice(0, goal + 1));
  const last = moments.at(-1) ?? first;
  if (goal >= 0) return [...moments, { ...last, line: 'goal' }];
  return last.waiting === 0
    ? [...moments, { ...last, line: 'impossible', move: undefined }]
    : moments;
}

/** The same for another method. `ending` is for the last of its turns. */
export function methodMomentsOf(
  runner: Runner | 'deque' | 'heap',
  turn: MethodTurn,
  ending?: 'goal' | 'impossible',
): Moment[] {
  const { taken, moves, pushedBefore, waiting } = turn;
  const pushes = moves.filter(({ isNew, position }) => isNew && position >= pushedBefore).length;
  const stepsBack = runner === 'dfs' && pushes === 0 && ending !== 'goal';
  const first = {
    ...popOf(
      taken.state,
      taken.position,
      pushedBefore,
      Math.max(0, waiting - pushes + Number(stepsBack)),
    ),
    turn,
  };
  const moments = beatsOf(first, moves);
  const last = moments.at(-1) ?? first;
  // The meeting of the two ends takes the place of the last move's verdict.
  if (runner === 'both-ends' && ending === 'goal') moments.pop();
  if (stepsBack) moments.push({ ...last, line: 'back', move: undefined, waiting });
  return ending ? [...moments, { ...last, line: ending, move: undefined, waiting }] : moments;
}

const tagOf = ({ steps }: Words, state: State | undefined, position: number): string =>
  steps.tag(position + 1, state?.label ?? '');

export function describe(
  words: Words,
  { line, state, move, position }: Moment,
  answer: Answer | undefined,
): string {
  if (line === 'pop') return words.steps.pop(tagOf(words, state, position), state.layer);
  if (!move) return answer?.hasGoal === false ? words.steps.allReached : words.steps.impossible;
  const direction = nameOfWay(words, move.way);
  if (line === 'try') return words.steps.try(direction);
  if (line === 'goal') {
    const steps = state.layer + 1;
    return answer?.tooLate
      ? words.steps.tooLate(steps, answer.output ?? '')
      : words.steps.goal(steps);
  }
  if (move.refusal) return words.steps.refused(direction, wordRefusal(words, move.refusal));
  return move.isNew
    ? words.steps.pushed(
        direction,
        tagOf(words, move.next, move.position),
        state.layer + 1,
        tagOf(words, state, position),
      )
    : words.steps.seen(direction, tagOf(words, move.next, move.position), move.next?.layer ?? 0);
}

export function describeMethod(
  words: Words,
  runner: Runner,
  moment: Moment,
  steps: number,
): string {
  const { line, state, move, position, turn } = moment;
  const own = words.loops;
  const { estimate, isFromGoal = false } = turn?.taken ?? {};
  if (line === 'pop') {
    if (runner === 'both-ends')
      return own.popFromEnd(tagOf(words, state, position), state.layer, isFromGoal);
    return estimate === undefined
      ? own.top(tagOf(words, state, position), state.layer)
      : own.popLeast(tagOf(words, state, position), state.layer, estimate);
  }
  if (line === 'back') return own.back(tagOf(words, state, position));
  if (line === 'goal') return runner === 'both-ends' ? own.met(steps) : own.goal(steps);
  if (!move) return own.impossible;
  const direction = nameOfWay(words, move.way);
  if (line === 'seen')
    return own.seen(direction, tagOf(words, move.next, move.position), move.next?.layer ?? 0);
  const isShortcut = line === 'new' && move.position < (turn?.pushedBefore ?? 0);
  return isShortcut
    ? own.shorter(
        direction,
        tagOf(words, move.next, move.position),
        state.layer + 1,
        tagOf(words, state, position),
      )
    : describe(words, moment, undefined);
}

export function describeWeighted(words: Words, isDeque: boolean, moment: Moment): string {
  const { line, state, move, position, turn } = moment;
  const own = words.loops;
  if (line === 'pop') return own.settle(tagOf(words, state, position), state.layer);
  if (line === 'goal') return own.cheapest(state.layer);
  if (!move) return own.impossible;
  const direction = nameOfWay(words, move.way);
  if (line === 'seen')
    return own.noCheaper(
      direction,
      move.cost,
      tagOf(words, move.next, move.position),
      move.next?.layer ?? 0,
    );
  if (line !== 'new') return describe(words, moment, undefined);
  const end = move.cost === 0 ? 'front' : 'back';
  const isAgain = move.position < (turn?.pushedBefore ?? 0);
  return (
    own.relaxed(
      direction,
      move.cost,
      tagOf(words, move.next, move.position),
      state.layer + move.cost,
      isAgain,
    ) + own.pushedTo[isDeque ? end : 'heap']
  );
}

// A turn of the textbook loop, cut into the moments at which single-stepping stops.
import type { Answer } from '../../../lib/case-search';
import type { Move, State, Turn } from '../../../lib/engine';
import { wordRefusal, type Words } from '../../../catalogue';
import { nameOfWay, toneOf } from './showing';

/** The lines of the listing on which a step can stop. */
export type Line = 'pop' | 'try' | 'refused' | 'seen' | 'new' | 'goal' | 'impossible';

export const isFinal = (line: Line | undefined): boolean =>
  line === 'goal' || line === 'impossible';

export interface Moment {
  line: Line;
  state: State;
  /** The move being tried or judged, and those judged so far. */
  move: Move | undefined;
  judged: Move[];
  /** The queue is the states from `head` up to `tail`. */
  head: number;
  tail: number;
}

/** Everything that happens in a turn: the pop, then a try and a verdict for each move. */
export function momentsOf(turn: Turn, position: number): Moment[] {
  const { state, moves } = turn;
  let now: Moment = {
    line: 'pop',
    state,
    move: undefined,
    judged: [],
    head: position + 1,
    tail: turn.pushedBefore,
  };
  const moments = [now];
  for (const move of moves) {
    moments.push({ ...now, line: 'try', move });
    const tail = now.tail + (move.isNew ? 1 : 0);
    now = { ...now, line: toneOf(move), move, judged: [...now.judged, move], tail };
    moments.push(now);
    if (move.next?.goal) return [...moments, { ...now, line: 'goal' }];
  }
  const queueIsEmpty = now.head === now.tail;
  return queueIsEmpty ? [...moments, { ...now, line: 'impossible', move: undefined }] : moments;
}

export function describe(
  words: Words,
  { line, state, move, head }: Moment,
  answer: Answer | undefined,
): string {
  if (line === 'pop') return words.steps.pop(head, state.layer);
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
    ? words.steps.pushed(direction, move.position + 1)
    : words.steps.seen(direction, move.position + 1, move.next?.layer ?? 0);
}

// Ways in which tools put a state on the board.
import type { Move, State, Way } from '../../../lib/engine';
import { lookUp } from '../../../lib/words/lookup';
import { wordRefusal, type Words } from '../../../catalogue';
import type { Highlight, Picture } from '../../../paint/picture';
import { isPointing } from '../../../paint/highlights';
import { posing } from '../../../paint/view';

import type { Walk } from '../walk';

export const nameOfWay = ({ ways }: Words, { name, sign }: Way): string =>
  lookUp(ways, name).replace('…', sign);

/** Nothing for a move that is allowed. */
export function describeRefusal(words: Words, move: Move): string | undefined {
  const direction = nameOfWay(words, move.way);
  return move.refusal && words.steps.refused(direction, wordRefusal(words, move.refusal));
}

export function showingState(picture: Picture, state: State, highlights: Highlight[]): Picture {
  return {
    ...picture,
    pose: posing(state),
    showsState: true,
    route: undefined,
    highlights: [...picture.highlights, ...highlights],
  };
}

/** The highlights wait until the walk has come to rest. */
export function showingWalk(picture: Picture, walk: Walk, highlights: Highlight[] = []): Picture {
  return {
    ...picture,
    pose: walk.pose,
    showsState: true,
    route: { cells: walk.cells, drawn: 1, isAside: true },
    highlights: [...picture.highlights, ...(walk.moving.value ? [] : highlights)],
  };
}

export function toneOf({ refusal, isNew }: Move): 'refused' | 'new' | 'seen' {
  if (refusal) return 'refused';
  return isNew ? 'new' : 'seen';
}

/** A badge for the move and, if it is the one in focus, a frame round what is in its way. */
export function moveHighlights({ cell }: State, move: Move, inFocus = true): Highlight[] {
  const badge: Highlight = { kind: toneOf(move), cell, way: move.way };
  if (isPointing(move.way))
    return move.refusal && inFocus ? [{ kind: 'obstacle', cell: move.refusal.at }, badge] : [badge];
  // A move that points nowhere is shown by where it leads, if that is a place.
  return move.next?.label && inFocus
    ? [{ kind: move.isNew ? 'lit' : 'hovered', cell: move.next.cell }]
    : [];
}

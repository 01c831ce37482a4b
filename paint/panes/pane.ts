// One picture of a search, in any of the three views. The page and its exports both paint these.
import { paintBoard } from '../board';
import type { Room } from '../map/dial';
import type { Dust } from '../map/dust';
import { paintMap } from '../map/map';
import type { MapPicture } from '../map/picture';
import type { Canvas2D } from '../pen';
import type { Picture } from '../picture';
import type { Theme } from '../theme';
import type { ViewName } from '../view';
import { framed, type Framing } from '../viewport';
import type { FloorsPicture } from './floor-plan';
import { paintFloors } from './floors';

/** `map` and `floors` are absent until they have come from the worker. */
export interface Pane {
  view: ViewName;
  /** Whether it shows a rival's search. */
  isRival: boolean;
  board: Picture;
  framing?: Framing | undefined;
  map?: MapPicture | undefined;
  floors?: FloorsPicture | undefined;
}

/** Returns false while it needs further frames to finish. */
export function paintPane(
  context: Canvas2D,
  pane: Pane,
  theme: Theme,
  room: Room,
  dust: () => Dust,
): boolean {
  const { view, board, framing, map, floors } = pane;
  if (map) return paintMap(context, map, board, theme, room, dust());
  if (floors) paintFloors(context, floors, board, theme, room);
  if (view === 'board')
    paintBoard(context, board, theme, framed(board.scene, framing, room.width, room.height));
  return true;
}

// The view of every puzzle, in the order of the menus: a ladder, up which a state holds ever more.
import type { Words } from '../../lib/words';
import { lookUp } from '../../lib/words/lookup';
import { bloxorz } from './bloxorz';
import { eight } from './eight';
import { escape } from './escape';
import { holedox } from './holedox';
import { labyrinth } from './labyrinth';
import { snake } from './snake';
import type { PuzzleView } from './view';
import { warehouse } from './warehouse';

const views: Record<keyof Words['puzzles'], PuzzleView> = {
  labyrinth,
  bloxorz,
  escape,
  snake,
  holedox,
  warehouse,
  eight,
};

export const puzzleIds = Object.keys(views);
export const viewOf = (id: string): PuzzleView => lookUp(views, id);

// The view of every puzzle, in the order of the menus: a ladder, up which a state holds ever more.
import type { Words } from '../catalogue';
import { lookUp } from '../lib/words/lookup';
import { bloxorz } from './bloxorz/view';
import { eight } from './eight/view';
import { escape } from './escape/view';
import { holedox } from './snake/holedox-view';
import { labyrinth } from './maze/view';
import { snake } from './snake/view';
import type { PuzzleView } from '../paint/view';
import { warehouse } from './warehouse/view';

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

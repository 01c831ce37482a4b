// The view of every puzzle, in the order of the menus.
import type { Words } from '../../lib/words';
import { lookUp } from '../../lib/words/lookup';
import { snake } from './snake';
import type { PuzzleView } from './view';
import { warehouse } from './warehouse';

const views: Record<keyof Words['puzzles'], PuzzleView> = { snake, warehouse };

export const puzzleIds = Object.keys(views);
export const viewOf = (id: string): PuzzleView => lookUp(views, id);

// The way in which a tool takes over the board.
import type { ReadonlySignal } from '@preact/signals';
import type { Cell } from '../../lib/engine';
import type { History } from '../../lib/history';
import type { Picture } from '../../paint/picture';
import type { Contest } from '../worker/session';
import type { Charts } from './charts';
import type { Direction } from './directions';

/** The words over one of two searches. */
export interface Title {
  name: string;
  counts: string;
  tone: '' | 'good' | 'bad';
}

/** A second search, shown beside the watched one and under the same seek bar. */
export interface Rival {
  /** Nothing for the search of the viewer's program. */
  contest: Contest | undefined;
  history: History;
  charts: Charts;
  /** Whether it is shown in place of the watched search. */
  isAlone?: boolean;
  /** How far the watched search's floors have fallen into its own, from 0 to 1. */
  collapse?: ReadonlySignal<number>;
  /** The last layer worth showing, and whether more may come. */
  lastLayer: number;
  growing: boolean;
  captionAt(layer: number): string;
  /** The watched search's and its own. `standsAlone` is where no panel beside them explains. */
  titlesAt(layer: number, standsAlone: boolean): [Title, Title];
  /** Its own picture, from that of the watched search at the same moment. */
  picture(watched: Picture): Picture;
}

/** A tool has those of these that it needs. */
export interface Tool {
  decorate?(picture: Picture): Picture;
  rival?: ReadonlySignal<Rival | undefined>;
  caption?: ReadonlySignal<string | undefined>;
  /** In place of the layer's own. */
  counts?: ReadonlySignal<{ frontier: number; visited: number } | undefined>;
  moving?: ReadonlySignal<boolean>;
  tick?(seconds: number): void;
  /** A click or a tap on a cell, which otherwise selects it. */
  press?(cell: Cell): void;
  /** A drag over the board so far. A new array begins a new stroke. */
  stroke?(cells: Cell[]): void;
  /** An arrow key or a swipe. */
  push?(direction: Direction): void;
  /** The keys that otherwise change the layer. */
  stepBy?(steps: number): void;
  /** Text pasted on the page, which otherwise replaces the input. */
  paste?(text: string): void;
  undo?(): void;
  dispose?(): void;
}

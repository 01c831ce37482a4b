// Which tool is open, and the way in which a tool takes over the board.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Cell, GivenMistake } from '../../lib/engine';
import type { Order } from '../../lib/generate';
import type { Picture } from '../../paint/picture';
import type { Direction } from './directions';
import type { History } from '../../lib/history';

export const toolNames = [
  'inspect',
  'steps',
  'tree',
  'play',
  'edit',
  'whatIf',
  'check',
  'tests',
] as const;
/** The explanation of an impossible case has no button of its own: the caption leads to it. */
export type ToolName = (typeof toolNames)[number] | 'why';

/** A second search, shown beside the watched one and under the same seek bar. */
export interface Rival {
  mistake: GivenMistake;
  history: History;
  /** The last layer worth showing, and whether more may come. */
  lastLayer: number;
  growing: boolean;
  captionAt(layer: number): string;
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

export class Toolbox {
  readonly open = signal<ToolName | undefined>(undefined);
  /** The open tool's model, once its code has loaded. */
  readonly active = signal<Tool | undefined>(undefined);
  /** The cell under the pointer or the keyboard's cursor. */
  readonly hovered = signal<Cell | undefined>(undefined);
  readonly rival = computed(() => this.active.value?.rival?.value);

  // What was chosen or typed in a tool, which outlives the case and the tool's closing.
  readonly mistake = signal<GivenMistake | undefined>(undefined);
  /** By the text of the input that it was printed for. */
  readonly programOutputs = signal<ReadonlyMap<string, string>>(new Map());
  readonly order = signal<Order | undefined>(undefined);
  /** The puzzle of the input that was on show when that order was filled in. */
  orderedOver: string | undefined;
  /** Set by a link, whose layer the tool that it opens then leaves alone. */
  keepsLayer = false;

  toggle(name: ToolName): void {
    this.open.value = this.open.value === name ? undefined : name;
  }
}

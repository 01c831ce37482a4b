// Which tool is open, and the way in which a tool takes over the board.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Cell } from '../../lib/engine';
import type { Picture } from '../paint/picture';
import type { Direction } from './directions';

export const toolNames = ['inspect', 'steps', 'tree', 'play', 'edit'] as const;
/** The explanation of an impossible case has no button of its own: the caption leads to it. */
export type ToolName = (typeof toolNames)[number] | 'why';

/** A tool has those of these that it needs. */
export interface Tool {
  decorate(picture: Picture): Picture;
  caption?: ReadonlySignal<string | undefined>;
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
  undo?(): void;
  dispose?(): void;
}

export class Toolbox {
  readonly open = signal<ToolName | undefined>(undefined);
  /** The open tool's model, once its code has loaded. */
  readonly active = signal<Tool | undefined>(undefined);
  /** The cell under the pointer or the keyboard's cursor. */
  readonly hovered = signal<Cell | undefined>(undefined);

  toggle(name: ToolName): void {
    this.open.value = this.open.value === name ? undefined : name;
  }
}

// The part of a large board that is in view.
import { signal } from '@preact/signals';
import type { Cell } from '../../lib/engine';
import { fit, framed, isLarge, type Framing, type Size, type Viewport } from '../../paint/viewport';

const largestCell = 64;

export class Camera {
  /** Absent while the whole board is in view. */
  readonly framing = signal<Framing | undefined>(undefined);
  /** The canvas's size, as last painted. */
  room = { width: 0, height: 0 };
  /** The state or the cursor that is being followed. */
  private focus: Cell | undefined;
  private size: Size = { rows: 1, cols: 1 };

  /** A board of the same size keeps the framing, as it must while it is being drawn on. */
  lookAt({ rows, cols }: Size): void {
    if (rows !== this.size.rows || cols !== this.size.cols) this.showAll();
    this.size = { rows, cols };
  }

  get viewport(): Viewport {
    return framed(this.size, this.framing.value, this.room.width, this.room.height);
  }

  frame(framing: Framing | undefined): void {
    const fits = framing && isLarge(this.size) && framing.cell <= largestCell;
    this.framing.value = fits ? framing : undefined;
  }

  showAll(): void {
    this.framing.value = undefined;
  }

  /** About the middle, or what is being followed. */
  zoom(factor: number): void {
    this.zoomAbout(factor, this.room.width / 2, this.room.height / 2);
    this.follow(this.focus);
  }

  zoomAbout(factor: number, x: number, y: number): void {
    const before = this.viewport;
    const cell = Math.min(largestCell, before.cell * factor);
    const scale = cell / before.cell;
    this.moveTo(x + (before.x - x) * scale, y + (before.y - y) * scale, cell);
  }

  pan(across: number, down: number): void {
    const { x, y, cell } = this.viewport;
    this.moveTo(x + across, y + down, cell);
  }

  /** Pans as little as will keep a cell clear of the edges. */
  follow(focus: Cell | undefined): void {
    this.focus = focus;
    if (!focus) return;
    const { row, col } = focus;
    const { x, y, cell, width, height } = this.viewport;
    const pull = (at: number, room: number): number =>
      Math.max(0, room / 4 - at) - Math.max(0, at - (3 * room) / 4);
    this.pan(pull(x + (col + 0.5) * cell, width), pull(y + (row + 0.5) * cell, height));
  }

  private moveTo(x: number, y: number, cell: number): void {
    const { width, height } = this.room;
    const isCloser = isLarge(this.size) && cell > fit(this.size, width, height).cell * 1.001;
    this.framing.value = isCloser
      ? { row: (height / 2 - y) / cell, col: (width / 2 - x) / cell, cell }
      : undefined;
  }
}

// The part of the map that is in view, and the node that the viewer points at.
import { signal } from '@preact/signals';
import type { Bounds, Chart } from '../../lib/tree/chart';
import { leastBoard } from '../../paint/map/close';
import { Dial, type MapFraming, type Room } from '../../paint/map/dial';

// In pixels: how near an edge a followed node may come.
const margin = 56;

export class MapCamera {
  /** Absent while the whole map is in view. */
  readonly framing = signal<MapFraming | undefined>(undefined);
  /** Under the pointer or the keyboard's cursor. */
  readonly pointed = signal<{ node: number; chart: Chart; isRival: boolean } | undefined>(
    undefined,
  );
  /** The map that was last painted or touched. */
  subject: { chart: Chart; bounds: Bounds; room: Room } | undefined;
  private focus: number | undefined;

  get dial(): Dial | undefined {
    const { subject } = this;
    return subject && new Dial(subject.chart, subject.bounds, subject.room, this.framing.peek());
  }

  showAll(): void {
    this.framing.value = undefined;
  }

  /** About the node that is being followed, or the middle. */
  zoom(factor: number): void {
    const { dial, focus } = this;
    if (!dial) return;
    const { width, height } = dial.room;
    const [x, y] =
      focus === undefined || focus >= dial.chart.parents.length
        ? [width / 2, height / 2]
        : dial.pointOf(focus);
    this.zoomAbout(factor, Math.max(0, Math.min(x, width)), Math.max(0, Math.min(y, height)));
    this.follow(focus, false);
  }

  zoomAbout(factor: number, x: number, y: number): void {
    this.framing.value = this.dial?.zoomed(factor, [x, y]);
  }

  pan(across: number, down: number): void {
    if (this.framing.peek()) this.framing.value = this.dial?.panned(across, down);
  }

  closeIn(node: number): void {
    this.framing.value = this.dial?.closeUp(node);
  }

  /** Moves only if it must, to keep a node in view and, close in, a small board. */
  follow(node: number | undefined, keepsBoard = true): void {
    const { dial } = this;
    this.focus = node;
    if (!dial || node === undefined || node >= dial.chart.parents.length) return;
    const pull = (at: number, room: number): number =>
      Math.max(0, margin - at) - Math.max(0, at - room + margin);
    const [x, y] = dial.pointOf(node);
    const [across, down] = [pull(x, dial.room.width), pull(y, dial.room.height)];
    const isLost = across !== 0 || down !== 0;
    if (keepsBoard && dial.isClose && (isLost || dial.sizeOf(node) < leastBoard))
      this.closeIn(node);
    else if (isLost) this.pan(across, down);
  }
}

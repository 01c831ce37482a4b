// Turns the pointer and the keyboard on the board into intents.
import type { Cell } from '../../../lib/engine';
import type { App } from '../../model/app';
import { arrowKeys, directionOf, neighbour, sameCell } from '../../model/directions';
import { spareLineOf } from '../../../lib/levels';
import { nodeAt } from '../../../paint/placing';
import { cellAt } from '../../../paint/viewport';
import { longestTap } from './use-pane';

// The cells that the cursor moves with Shift held.
const longStride = 10;

export function boardHandlers(app: App) {
  const { hovered, active } = app.toolbox;
  let press: { x: number; y: number; stroke: Cell[] } | undefined;

  function cellUnder({ offsetX, offsetY }: MouseEvent): Cell | undefined {
    const { watched, camera } = app;
    if (!watched) return undefined;
    if (watched.drawing)
      return nodeAt(watched.drawing, watched.scene, camera.room, [offsetX, offsetY]);
    // What is drawn on lies between the cells, where those are the corners of its squares.
    const aside = active.value?.stroke ? (spareLineOf(watched.kind) * camera.viewport.cell) / 2 : 0;
    const cell = cellAt(watched.scene, camera.viewport, offsetX - aside, offsetY - aside);
    return cell && watched.contains(cell) ? cell : undefined;
  }

  function extendStroke(cell: Cell | undefined): void {
    if (!press || !cell || sameCell(press.stroke.at(-1), cell)) return;
    press.stroke.push(cell);
    active.value?.stroke?.(press.stroke);
  }

  return {
    onPointerDown(event: PointerEvent): void {
      // A second finger makes a pinch, which is neither a tap nor a swipe.
      if (!event.isPrimary) press = undefined;
      if (event.button !== 0 || !event.isPrimary) return;
      press = { x: event.clientX, y: event.clientY, stroke: [] };
      if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
      extendStroke(cellUnder(event));
    },

    onPointerMove(event: PointerEvent): void {
      const cell = cellUnder(event);
      if (event.pointerType !== 'touch' && !sameCell(cell, hovered.value)) hovered.value = cell;
      if (event.isPrimary) extendStroke(cell);
    },

    onPointerUp(event: PointerEvent): void {
      const began = press;
      press = undefined;
      if (!began || active.value?.stroke) return;
      const [dx, dy] = [event.clientX - began.x, event.clientY - began.y];
      const cell = cellUnder(event);
      if (Math.hypot(dx, dy) > longestTap) active.value?.push?.(directionOf(dx, dy));
      else if (cell) app.press(cell);
    },

    onPointerCancel: (): undefined => (press = undefined),
    onPointerLeave: (): undefined => (hovered.value = undefined),
    onBlur: (): undefined => (hovered.value = undefined),

    onKeyDown(event: KeyboardEvent): void {
      const { watched } = app;
      const direction = arrowKeys[event.key];
      const cell = hovered.value;
      if (!watched || active.value?.push) return;
      if (direction) {
        const [piece] = watched.scene.pieces.slice(-1);
        const first = watched.selection.cell.value ?? {
          row: piece?.row ?? 0,
          col: piece?.col ?? 0,
        };
        const next = cell ? neighbour(cell, direction, event.shiftKey ? longStride : 1) : first;
        const { rows, cols } = watched.scene;
        const within = (at: number, end: number): number => Math.max(0, Math.min(at, end - 1));
        hovered.value = { row: within(next.row, rows), col: within(next.col, cols) };
        app.camera.follow(hovered.value);
      } else if (event.key === 'Enter' && cell && watched.contains(cell)) {
        app.press(cell);
      } else {
        return;
      }
      event.preventDefault();
    },
  };
}

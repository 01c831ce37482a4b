// Tests for any grid are made with the usual marks and four moves. Here they take on the viewer's.
import type { Casting } from '../../../lib/engine';
import type { GridSettings } from '../../../lib/engine/grid';
import type { Order } from '../../../lib/generate';
import { marksIn } from '../grid-form';

const usualMarks = { floor: '.', wall: '#', start: 'S', goal: 'T' } as const;
type Marks = Record<keyof typeof usualMarks, string>;

/** The viewer's first mark of each role, if those can stand side by side in a row. */
function marksOf(casting: Casting): Marks {
  const own = (role: keyof Marks): string => marksIn(casting, role)[0] ?? usualMarks[role];
  const marks = { floor: own('floor'), wall: own('wall'), start: own('start'), goal: own('goal') };
  const fit = new Set(Object.values(marks).filter((mark) => /^[!-~]$/.test(mark)));
  return fit.size === Object.keys(marks).length ? marks : usualMarks;
}

/** A way by four moves is one by eight too. Nothing else that a kind promises outlasts other rules. */
export function holdsFor(flavour: Order['flavour'], { moves = '4' }: GridSettings): boolean {
  return moves === '4' || flavour === 'mixed' || (moves === '8' && flavour === 'solvable');
}

export function asViewersGrid(
  made: string,
  casting: Casting,
  { moves, goal, goals }: GridSettings,
): { text: string; grid: GridSettings } {
  const { floor, wall, start, goal: end } = marksOf(casting);
  const hasGoal = !!goal || goals?.length !== 0;
  const swaps: Record<string, string> = {
    '.': floor,
    '#': wall,
    S: start,
    T: hasGoal ? end : floor,
  };
  return {
    text: made.replace(/[.#ST]/g, (mark) => swaps[mark] ?? mark),
    grid: { walls: [wall], starts: [start], goals: hasGoal ? [end] : [], ...(moves && { moves }) },
  };
}

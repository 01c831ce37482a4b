// What the cases that are made by code share.

const offsets = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

const sides = Object.values(offsets);

export const list = (length, itemAt) => Array.from({ length }, (_, at) => itemAt(at));

export const text = (...lines) => `${lines.flat().join('\n')}\n`;

/** A square of `markAt(row, col)`, with the `placed` marks, as [row, col, mark], on top. */
export function square(side, markAt, placed = []) {
  const rows = list(side, (row) => list(side, (col) => markAt(row, col)));
  for (const [row, col, mark] of placed) rows[row][col] = mark;
  return rows.map((row) => row.join(''));
}

/** Every other row is a wall, with a gap at alternate ends. */
export function winding(row, col, side = 1000) {
  const gap = row % 4 === 1 ? side - 1 : 0;
  return row % 2 === 0 || col === gap ? '.' : '#';
}

/** Accepts `YES`, the steps, and any route of that many that replays from `start` to `end`. */
export const walks = (rows, start, end, steps) => (output) => {
  const [verdict, length, route = ''] = output.trim().split(/\s+/);
  let [row, col] = start;
  for (const move of route) {
    const [down, right] = offsets[move] ?? [NaN, NaN];
    [row, col] = [row + down, col + right];
    if ((rows[row]?.[col] ?? '#') === '#') return false;
  }
  const isShortest = Number(length) === steps && route.length === steps;
  return verdict === 'YES' && isShortest && row === end[0] && col === end[1];
};

/** Gives whole numbers below its argument, the same on every run. */
export function dice(seed = 1) {
  return (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
}

/** The steps to every state that `nextOf` leads to, nearest first: answers that owe the engine nothing. */
function stepsFrom(starts, nextOf) {
  const steps = new Map(starts.map((start) => [start, 0]));
  for (const [state, taken] of steps) {
    for (const next of nextOf(state, taken)) if (!steps.has(next)) steps.set(next, taken + 1);
  }
  return steps;
}

/** The last of those states, and its steps. */
export const farthestFrom = (start, nextOf) => [...stepsFrom([start], nextOf)].at(-1);

/** The neighbours of a cell of a square, by index. */
export const around = (side) => (cell) =>
  sides
    .map(([down, right]) => [Math.floor(cell / side) + down, (cell % side) + right])
    .filter((place) => place.every((line) => line >= 0 && line < side))
    .map(([row, col]) => row * side + col);

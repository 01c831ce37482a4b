// The placements that a program might be using, the more usual first.
import { range } from 'd3-array';
import type { Scene } from '../engine';
import type { Parsed, Placement } from './placement';

const mostLoose = 7;
const mostConstants = 24;
const bases = [0, 1];

/** Neighbours, any two that stand alone, and the same place in two lists such as x[] and y[]. */
function pairsIn({ columns }: Parsed): [number, number][] {
  const numbers = range(columns.length).filter((at) => typeof columns[at]?.value === 'number');
  const indexOf = (at: number): string => /\[.*/.exec(columns[at]?.name ?? '')?.[0] ?? '';
  const loose = numbers.filter((at) => !indexOf(at)).slice(0, mostLoose);
  const goTogether = (a: number, b: number): boolean =>
    b === a + 1 ||
    (loose.includes(a) && loose.includes(b)) ||
    (/^\[[01]\]$/.test(indexOf(a)) && indexOf(a) === indexOf(b));
  return numbers
    .flatMap((a) =>
      numbers.filter((b) => b > a && goTogether(a, b)).map((b): [number, number] => [a, b]),
    )
    .sort(([a, b], [c, d]) => b - a - (d - c));
}

function* byFields(start: Parsed, scene: Scene, hasLevels: boolean): Generator<Placement> {
  const isColumn = (at: number): boolean => /^(c|col\w*|j)$/i.test(start.columns[at]?.name ?? '');
  const levels = hasLevels ? range(Math.min(mostLoose, start.columns.length)) : [undefined];
  const farEnds = scene.pieces.length <= 2 ? [false, true] : [false];
  for (const isFarEnd of farEnds)
    for (const pair of pairsIn(start))
      for (const [row = 0, col = 0] of isColumn(pair[0])
        ? [[...pair].reverse(), pair]
        : [pair, [...pair].reverse()])
        for (const level of levels)
          if (level !== row && level !== col)
            for (const base of bases) yield { kind: 'fields', row, col, level, base, isFarEnd };
}

function* byPacking(
  { columns }: Parsed,
  { rows, cols }: Scene,
  source: string,
): Generator<Placement> {
  const written = Array.from(source.matchAll(/\b\d+(?:e\d)?\b/g), ([text]) => Number(text));
  const constants = [...new Set(written)]
    .filter((value) => value > 1 && value <= 1e7)
    .slice(0, mostConstants);
  const powers = range(1, 33).map((bits) => 2 ** bits);
  const sidesFor = (side: number): number[] =>
    [...new Set([side, side + 1, side + 2, ...constants, ...powers.slice(0, 16)])].filter(
      (each) => each >= side,
    );
  const lows = [...new Set([1, ...constants, ...powers])];
  const numbers = range(columns.length).filter((at) => typeof columns[at]?.value === 'number');
  for (const column of numbers.slice(0, 3))
    for (const low of lows)
      for (const isSwapped of [false, true])
        for (const width of sidesFor(isSwapped ? rows : cols))
          for (const height of [Infinity, ...sidesFor(isSwapped ? cols : rows)])
            for (const base of bases)
              yield { kind: 'packed', column, low, width, height, isSwapped, base };
}

function* byMark({ fields }: Parsed, { scenery, pieces }: Scene): Generator<Placement> {
  if (pieces.length !== scenery.length - 1) return;
  for (const mark of '0x9X')
    for (const field of fields.keys())
      for (const count of [1, scenery.length]) yield { kind: 'mark', field, count, mark };
}

function* byName({ fields }: Parsed): Generator<Placement> {
  for (const count of [1, 2, 3])
    for (const field of range(Math.min(mostLoose, fields.length - count + 1)))
      for (const base of count === 1 ? bases : [0]) yield { kind: 'name', field, count, base };
}

export function* candidatesFor(
  start: Parsed,
  scene: Scene,
  source: string,
  hasLevels: boolean,
): Generator<Placement> {
  if (scene.labels) yield* byName(start);
  else {
    yield* byMark(start, scene);
    yield* byFields(start, scene, hasLevels);
    if (scene.levels.count === 1) yield* byPacking(start, scene, source);
  }
}

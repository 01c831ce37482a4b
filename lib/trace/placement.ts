// How a state's values say where it is.
import type { Cell, Scene, State } from '../engine';
import { cornerOf, placeOn } from '../levels';
import { columnsIn, leavesIn, type Column, type Field, type Values } from './values';

/** `row`, `col`, `level` and `column` are places among a state's columns, and `field` among its fields. */
export type Placement =
  | {
      kind: 'fields';
      row: number;
      col: number;
      level?: number | undefined;
      base: number;
      /** Whether it is the far end of a piece that lies across two cells. */
      isFarEnd?: boolean;
    }
  /** The column is value / low % width, and the row value / low / width % height. */
  | {
      kind: 'packed';
      column: number;
      low: number;
      width: number;
      height: number;
      isSwapped: boolean;
      base: number;
    }
  /** The state lists the whole board, and its cell is where this mark stands. */
  | { kind: 'mark'; field: number; count: number; mark: string }
  /** Some fields in a row are the name that the puzzle has for the state, less `base`. */
  | { kind: 'name'; field: number; count: number; base: number };

/** A cell, which may be off the board, or a state's name. */
export type Spot = Cell | string;

export interface Parsed {
  fields: Field[];
  columns: Column[];
}

export function parse(values: Values, node: number): Parsed {
  const fields = values.fieldsOf(node);
  return { fields, columns: columnsIn(fields) };
}

const plainName = (parts: (string | number)[]): string =>
  parts.map((part) => String(part).replace(/^0+(?=\d)/, '')).join(' ');

const nameIn = (label: string): string => plainName(label.split(/[\s(),]+/).filter(Boolean));

export function spotOf(placement: Placement, { fields, columns }: Parsed, scene: Scene): Spot {
  const number = (at: number): number => {
    const value = columns[at]?.value;
    return typeof value === 'number' ? value : NaN;
  };
  if (placement.kind === 'fields') {
    const { level, base } = placement;
    const [row, col] = [number(placement.row) - base, number(placement.col) - base];
    if (level === undefined) return { row, col };
    const { count } = scene.levels;
    if (!(number(level) - base >= 0 && number(level) - base < count)) return { row: NaN, col: NaN };
    if (count === 1) return { row, col };
    const corner = cornerOf(scene.levels, number(level) - base);
    return { row: corner.row + row, col: corner.col + col };
  }
  if (placement.kind === 'packed') {
    const { column, low, width, height, isSwapped, base } = placement;
    const packed = Math.floor(number(column) / low);
    const [row, col] = [(Math.floor(packed / width) % height) - base, (packed % width) - base];
    return isSwapped ? { row: col, col: row } : { row, col };
  }
  const own = fields
    .slice(placement.field, placement.field + placement.count)
    .map(({ value }) => value);
  if (placement.kind === 'name') {
    return plainName(
      own.map((value) =>
        typeof value === 'number' ? value + placement.base : leavesIn(value).join(''),
      ),
    );
  }
  // A number has lost the zero that it began with.
  const marks = leavesIn(own).join('').replace(/\s/g, '').padStart(scene.scenery.length, '0');
  const at = marks.length === scene.scenery.length ? marks.indexOf(placement.mark) : -1;
  return at < 0
    ? { row: NaN, col: NaN }
    : { row: Math.floor(at / scene.cols), col: at % scene.cols };
}

export function spotOfState(placement: Placement, { label, cell, pieces }: State): Spot {
  if (placement.kind === 'name') return nameIn(label);
  return placement.kind === 'fields' && placement.isFarEnd ? (pieces.at(-1) ?? cell) : cell;
}

export const isSame = (a: Spot, b: Spot): boolean =>
  typeof a === 'string' || typeof b === 'string' ? a === b : a.row === b.row && a.col === b.col;

const cellsByName = new WeakMap<Scene, Map<string, number>>();

/** Nothing for a spot that is off the board. */
export function cellAt(spot: Spot, scene: Scene): number | undefined {
  if (typeof spot === 'string') {
    const cells =
      cellsByName.get(scene) ??
      new Map(scene.labels.split('\n').map((label, cell) => [nameIn(label), cell]));
    cellsByName.set(scene, cells);
    return cells.get(spot);
  }
  const { row, col } = spot;
  const isOn =
    Number.isInteger(row + col) && row >= 0 && col >= 0 && row < scene.rows && col < scene.cols;
  return isOn ? row * scene.cols + col : undefined;
}

/** Where a state of the puzzle is, as the program would have it. `like` is any state of the program's. */
export function inOwnTerms(placement: Placement, state: State, like: Parsed, scene: Scene): string {
  const spot = spotOfState(placement, state);
  if (typeof spot === 'string')
    return placement.kind === 'name' && placement.base
      ? String(Number(spot) - placement.base)
      : state.label;
  const base = 'base' in placement ? placement.base : 0;
  const { level, row, col } = placeOn(scene.levels, spot) ?? { ...spot, level: 0 };
  if (placement.kind !== 'fields') return `(${String(row + base)}, ${String(col + base)})`;
  const parts = like.columns.flatMap(({ name }, at) => {
    const value =
      at === placement.row
        ? row
        : at === placement.col
          ? col
          : at === placement.level
            ? level
            : undefined;
    return value === undefined ? [] : { name, text: String(value + base) };
  });
  return parts.some(({ name }) => /[#[]/.test(name))
    ? `(${parts.map(({ text }) => text).join(', ')})`
    : parts.map(({ name, text }) => `${name}=${text}`).join(', ');
}

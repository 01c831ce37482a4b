// Compares a table of distances. Any blanks may part its numbers, and so may the marks of a list.
import type { Message } from '../engine';
import { finding, type Finding } from './finding';
import { wordsOf } from './split';

const numbersIn = (table: string): string[] => wordsOf(table.replace(/[[\],]/g, ' '));

/** Nothing, unless it is written as a list of lists. */
const listedRows = (table: string): number | undefined =>
  /^\s*\[\s*\[/.test(table) ? table.split('[').length - 2 : undefined;

export function tableFault(given: string, expected: string): Finding | undefined {
  const [claimed, right] = [numbersIn(given), numbersIn(expected)];
  if (claimed.some((word) => !/^-?\d+$/.test(word))) return finding('wrong', 'unreadable');
  if (claimed.length !== right.length) {
    return finding('wrong', 'table-size', claimed.length, right.length);
  }
  const [rows, rightRows] = [listedRows(given), listedRows(expected)];
  if (rows && rightRows && rows !== rightRows)
    return finding('wrong', 'table-rows', rows, rightRows);
  const at = right.findIndex((distance, index) => distance !== claimed[index]);
  if (at < 0) return undefined;
  const cols = right.length / expected.split(/\n|],/).length;
  const [row, col] = [Math.floor(at / cols) + 1, (at % cols) + 1];
  return finding('wrong', 'table-differs', row, col, claimed[at] ?? '', right[at] ?? '');
}

/** A finding with its row and column counted from 0 or from 1. */
export function countedFrom(first: number, { code, values }: Message): Message {
  const isPlace = (at: number): boolean => code === 'table-differs' && at < 2;
  return {
    code,
    values: values.map((value, at) => (isPlace(at) ? String(Number(value) - 1 + first) : value)),
  };
}

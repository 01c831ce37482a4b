// What can be wrong with input, by the code that C++ gives it.
import { lookUp } from '../lookup';
import { listSymbols, nearMiss, pairsOf, visible, type NearMisses } from '../marks';
import { anyOf, count, number } from './format';

const notUtf8 = 'the file is not UTF-8 text; save it as UTF-8 and try again';
const likewise = (more: string): string =>
  more === '0' ? '' : ` (and ${number(more)} more below)`;

export const faults = {
  'board-too-large': (cells: string, most: string) =>
    `the board has ${number(cells)} cells, over the limit of ${number(most)}`,
  'list-too-long': (name: string, most: string) => `${name} has more than ${number(most)} items`,
  'word-symbol': (name: string, found: string) => `“${visible(found)}” cannot stand in ${name}`,
  'word-length': (name: string, found: string, least: string, most: string) =>
    `a string of ${name} has ${count(found, 'character')}, but needs ${least === most ? least : `${least} to ${most}`}`,
  'no-input': () => 'there is no input',
  'not-utf8': () => notUtf8,
  'too-large': (megabytes: string) => `the input is over the limit of ${megabytes} MB`,
  'too-many-cases': (most: string) => `the input is over the limit of ${number(most)} cases`,
  'too-many-cells': (most: string) =>
    `the boards together are over the limit of ${number(most)} cells`,
  'empty-cells': () =>
    'two tabs in a row may hold an empty cell; give it a mark such as “.”, or leave one tab',
  'too-many-titles': (most: string) =>
    `the input is over the limit of ${number(most)} titles, such as “Input” and “Output”`,
  'case-quoted': (more: string) =>
    `this case was not answered, as it stands in a sentence, a statement or a program's output${likewise(more)}; to have it answered, put it under a line “Input”`,
  'case-doubtful': (more: string) =>
    `this was passed over, as it begins like a case but does not read as one${likewise(more)}; if it is one, put it under a line “Input” to see what is wrong`,
  'link-damaged': () => 'it is damaged, or was cut short on its way here',
  'link-too-large': () => 'it holds more than a link may',
  'link-too-new': () => 'it was made by a newer Statewave',
  'missing-number': (name: string) => `the input ends before this case's ${name}`,
  'not-a-number': (name: string, found: string) =>
    found.includes('\0') ? notUtf8 : `${name} should be a whole number, not “${visible(found)}”`,
  'number-too-small': (name: string, found: string, least: string) =>
    `${name} is ${found}, the least is ${least}`,
  'number-too-large': (name: string, found: string, most: string) =>
    `${name} is ${found}, over the limit of ${most}`,
  'missing-rows': (expected: string, found: string) =>
    `the header says ${count(expected, 'row')}, the input ends after ${found}`,
  'missing-cells': (expected: string, found: string) =>
    `a board has ${count(expected, 'cell')}, the input ends after ${found}`,
  'rows-too-few': (expected: string, found: string) =>
    `the header says ${count(expected, 'row')}, but what looks like the next header or the end comes after ${found}; is a row missing?`,
  'rows-too-many': (expected: string, found: string) =>
    `the header says ${count(expected, 'row')}, but ${number(found)} follow; is there a row too many, or is a header missing?`,
  'cells-miscounted': (expected: string, found: string) =>
    `a board has ${count(expected, 'cell')}, but this one seems to have ${found}`,
  'only-terminator': (terminator: string) =>
    `“${terminator}” ends the input, and no case comes before it`,
  'wrong-terminator': (terminator: string) =>
    `if these zeros are to end the input, this puzzle's last line is “${terminator}”`,
  'no-terminator': () =>
    "if these zeros are to end the input, leave them out: this puzzle's input has no such line",
  'row-length': (found: string, expected: string) =>
    `this row has ${count(found, 'cell')}, the header says ${expected}`,
  'unknown-problem': () =>
    'this is not the input of any problem that Statewave knows, nor a grid of marks',
  'cases-too-few': (expected: string, found: string) =>
    `the count says ${count(expected, 'case')}, the input ends after ${number(found)}`,
  'cases-too-many': (expected: string) =>
    `the count says ${count(expected, 'case')}, but more follows; is the count too low, or is there a row too many?`,
  'list-unclosed': () => 'the input ends before this list is closed',
  'list-expected': (expected: string, found: string) =>
    `the list needs “${expected}” here, not “${visible(found)}”`,
  'list-item-missing': () => 'the list lacks an item here',
  'list-empty': () => 'the list has no cells',
  'missing-value': (name: string) => `“${name} = […]” should follow the board`,
  'value-misplaced': (found: string, due: string) =>
    `${found} stands where ${due} should; give the values in the statement's order`,
  'not-square': (rows: string, cols: string) =>
    `the board should be square, but has ${count(rows, 'row')} and ${count(cols, 'column')}`,
  'rows-uneven': (found: string, expected: string) =>
    `this row has ${count(found, 'cell')}, but the first has ${number(expected)}`,
  'too-many-rows': (most: string) => `the board is over the limit of ${number(most)} rows`,
  'too-many-columns': (most: string) => `this row is over the limit of ${number(most)} cells`,
  'too-many-marks': (most: string) =>
    `the grid is over the limit of ${number(most)} different marks`,
  'size-differs': (size: string, rows: string, cols: string) =>
    `“${visible(size)}” looks like a size, but the grid under it has ${count(rows, 'row')} and ${count(cols, 'column')}`,
  'not-one-mark': (found: string) =>
    `“${visible(found)}” cannot be a cell, which is one mark or one number`,
};

/** The faults that name marks, given the names of every puzzle's. */
export const markFaults = (marks: Record<string, string>, nearMisses: NearMisses) => ({
  'unknown-mark': (found: string, ...palette: string[]) => {
    const pairs = pairsOf(palette);
    const known = pairs.map(
      ([name, symbols]) => `${listSymbols(symbols)} (${lookUp(marks, name)})`,
    );
    return (
      nearMiss(nearMisses, found, pairs) ??
      `“${visible(found)}” cannot stand in a row, where a cell is ${anyOf(known)}`
    );
  },
  'missing-mark': (name: string, symbol: string) =>
    `the board has no ${lookUp(marks, name)} (${symbol})`,
  'second-mark': (name: string, symbol: string) =>
    `a second ${lookUp(marks, name)} (${symbol}); there can be only one`,
  'pinned-on-wall': (name: string) => `the ${lookUp(marks, name)} is on a wall`,
});

// What can be wrong with input, by the code that C++ gives it.
import { lookUp } from '../lookup';
import { listSymbols, pairsOf, visible } from '../marks';
import { anyOf, count, number } from './format';
import { marks } from './marks';

const notUtf8 = 'the file is not UTF-8 text; save it as UTF-8 and try again';
const likewise = (more: string): string =>
  more === '0' ? '' : ` (and ${number(more)} more below)`;

export const faults = {
  'no-input': () => 'there is no input',
  'not-utf8': () => notUtf8,
  'too-large': (megabytes: string) => `the input is over the limit of ${megabytes} MB`,
  'too-many-cases': (most: string) => `the input is over the limit of ${number(most)} cases`,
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
  'segments-miscounted': (expected: string, found: string) =>
    `L says ${count(expected, 'segment')}, but the list under it has ${number(found)}; is L wrong, or is a line missing or extra?`,
  'stones-miscounted': (expected: string, found: string) =>
    `K says ${count(expected, 'stone')}, but the list under it has ${number(found)}; is K wrong, or is a line missing or extra?`,
  'only-terminator': (terminator: string) =>
    `“${terminator}” ends the input, and no case comes before it`,
  'wrong-terminator': (terminator: string) =>
    `if these zeros are to end the input, this puzzle's last line is “${terminator}”`,
  'no-terminator': () =>
    "if these zeros are to end the input, leave them out: this puzzle's input has no such line",
  'row-length': (found: string, expected: string) =>
    `this row has ${count(found, 'cell')}, the header says ${expected}`,
  'unknown-mark': (found: string, ...palette: string[]) => {
    const pairs = pairsOf(palette);
    const heights = pairs.find(([name]) => name === 'crate')?.[1];
    if (heights && /\d/.test(found)) return `${found} is not a crate height (${anyOf(heights)})`;
    const known = pairs.map(
      ([name, symbols]) => `${listSymbols(symbols)} (${lookUp(marks, name)})`,
    );
    return `“${visible(found)}” cannot stand in a row, where a cell is ${anyOf(known)}`;
  },
  'missing-mark': (name: string, symbol: string) =>
    `the board has no ${lookUp(marks, name)} (${symbol})`,
  'second-mark': (name: string, symbol: string) =>
    `a second ${lookUp(marks, name)} (${symbol}); there can be only one`,
  'start-on-floor': (row: string, col: string) => `the start (${row}, ${col}) is not on a crate`,
  'segment-missing': (missing: string, found: string) =>
    `there is a segment ${found} but no segment ${missing}`,
  'segment-apart': (segment: string, ahead: string) =>
    `segment ${segment} does not touch segment ${ahead}`,
  'cell-taken': (row: string, col: string, segment: string) =>
    `(${row}, ${col}) already holds segment ${segment} of the snake`,
  'not-a-block': () => 'the block is one X, or two that touch',
  'snake-too-short': (found: string, least: string) =>
    `the snake has ${count(found, 'segment')}, the least is ${least}`,
};

// What a case's output says, however it is worded. Every word must be understood, so that a number
// in an error message is not taken for an answer.

/** A number is the steps. */
export type Claim = number | 'no way' | 'not a count' | 'nothing' | 'unreadable';

/** "Case 1:", or any word before "#1". */
export const caseLabel = /^\s*(?:case\s*(?:#\s*)?|[a-z]+\s*#\s*)(\d+)\s*:?/i;

/** Gives a label its "#", where it has the word of the judge's own label without. */
export function labelledAs(own: string, output: string): string {
  const word = /^[a-z]+(?= *#)/i.exec(own)?.[0];
  return word ? output.replace(new RegExp(`^(\\s*${word}\\s*)(?=\\d)`, 'i'), '$1#') : output;
}

const numberOrWord = /\p{sc=Han}+|[^\p{sc=Han}\s:=!"：！。]+/gu;
const decimal = /^[+-]?\d+(\.\d+)?$/;
const padding =
  /^(the|is|in|it|takes|there|case|ans|answer|result|steps?|moves?|dist|distance|len|length|min|minimum|shortest|solution|way|path|route|(答案|最少|最短|需要|[步数數是为為])+)$/;
const denial = /^(imp\w+ble|unsolv\w+|unreachable|no|none|[无無]解)$/;

/** The judge's own output for a case with a route, and for one with none. */
export interface Wording {
  counted: string;
  noWay: string;
}

const wordsIn = (output: string): string[] =>
  (output.replace(caseLabel, '').toLowerCase().match(numberOrWord) ?? [])
    .map((word) => word.replace(/[.,;]$/, ''))
    .filter((word) => word && !padding.test(word));

/** Whether a word is one of the output's, but for a bracket or a plural. */
function echoes(output: string, word: string): boolean {
  const stemOf = (each: string): string => each.replace(/[()]/g, '').replace(/s$/, '');
  return /^[a-z]{3}/.test(word) && wordsIn(output).map(stemOf).includes(stemOf(word));
}

function meaningOf(word: string, noWay: string): Claim {
  if (denial.test(word) || echoes(noWay, word)) return 'no way';
  if (!decimal.test(word)) return 'unreadable';
  const value = Number(word);
  if (value === -1) return 'no way';
  if (value < 0 || !Number.isInteger(value)) return 'not a count';
  return Number.isSafeInteger(value) ? value : 'unreadable';
}

export function claimOf(
  output: string,
  { counted = '', noWay = '' }: Partial<Wording> = {},
): Claim {
  const words = wordsIn(output);
  const [claim = 'nothing', ...more] = words
    .filter((word) => word !== 'yes' && !echoes(counted, word))
    .map((word) => meaningOf(word, noWay));
  const contradicts = claim === 'no way' && words.includes('yes');
  return more.length > 0 || contradicts ? 'unreadable' : claim;
}

// What a case's output says, however it is worded. Every word must be understood, so that a number
// in an error message is not taken for an answer.

/** A number is the steps. */
export type Claim = number | 'no way' | 'not a count' | 'nothing' | 'unreadable';

export const caseLabel = /^\s*case\s*(?:#\s*)?(\d+)\s*:?/i;

const numberOrWord = /\p{sc=Han}+|[^\p{sc=Han}\s:=!"：！。]+/gu;
const decimal = /^[+-]?\d+(\.\d+)?$/;
const padding =
  /^(the|is|in|it|takes|there|case|ans|answer|result|steps?|moves?|dist|distance|len|length|min|minimum|shortest|solution|way|path|route|(答案|最少|最短|需要|[步数數是为為])+)$/;
const denial = /^(imp\w+ble|unsolv\w+|unreachable|no|none|[无無]解)$/;

function meaningOf(word: string): Claim {
  if (denial.test(word)) return 'no way';
  if (!decimal.test(word)) return 'unreadable';
  const value = Number(word);
  if (value === -1) return 'no way';
  if (value < 0 || !Number.isInteger(value)) return 'not a count';
  return Number.isSafeInteger(value) ? value : 'unreadable';
}

export function claimOf(output: string): Claim {
  const words = (output.replace(caseLabel, '').toLowerCase().match(numberOrWord) ?? [])
    .map((word) => word.replace(/[.,;]$/, ''))
    .filter((word) => word && !padding.test(word));
  const [claim = 'nothing', ...more] = words.filter((word) => word !== 'yes').map(meaningOf);
  const contradicts = claim === 'no way' && words.includes('yes');
  return more.length > 0 || contradicts ? 'unreadable' : claim;
}

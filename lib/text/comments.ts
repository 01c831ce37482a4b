// What surrounds input that was kept in a program, a message or a file of tests.
import type { Span } from '../engine';
import { spansOf } from './blank';
import { copy, oneOf } from './titles';

export interface Comments {
  /** What means nothing at all: the marks of a comment or a quotation, fences, Copy buttons. */
  furniture: RegExp;
  /** What is said about the cases, up to the end of a line. */
  remarks: RegExp;
}

const foreignWord = '[^ -~\\n]{2}';
const word = oneOf('[A-Za-z][a-z]', foreignWord);
// Cells may be letters too, but none of these.
const wordUnlikeCells = oneOf('[A-Za-z][k-wyz]', '[k-wyzKLNP-WYZ][A-Za-z]', foreignWord);

const fence = oneOf('`{3,}[a-z+]*', '~{3,}[a-z+]*', '"""', "'''", copy);
const blockComment = oneOf('^ */\\*+', '(?<!\\*)\\*+/(?= *$)');
const testName = oneOf('(?:[Tt]est ?)?[Cc]ase', '[Tt]est', 'CASE', 'TEST', '[测測][试試][点點]?');
const label = `${oneOf(`${testName} ?#? ?\\d+`, '第 ?\\d+ ?[组組筆]')}[:.]? *$`;

/** The start of a line, or one of these. It spares a board's million cells the rest of a pattern. */
const onlyAt = (symbols: string): string => `(?:^|(?=[${symbols}]))`;

/** `trailing` begins a remark at the end of a line. */
function commentsWith(mark: string, trailing = '//'): Comments {
  const margin = `^ *${oneOf(mark, '>(?: ?>){0,8}')}`;
  const lineStart = `(?:${margin}|^) *`;
  // A wall may open a row as well, but no word follows it.
  const afterHash = `#{1,6}${oneOf(` [^/\\n]*?${word}`, wordUnlikeCells)}`;
  const remark = oneOf(
    lineStart + label,
    `^ *${mark}.*?${wordUnlikeCells}`,
    (mark === '#' ? `${margin} *` : lineStart) + afterHash,
    `(?<=[^ \\n/>]) *${trailing}`,
    // After a row of a Python list.
    '(?<=\\],?|= ?\\[) +# ',
  );
  return {
    furniture: new RegExp(
      onlyAt('*`') + oneOf(`${lineStart}(?:\\w+ ?= ?)?${fence} *$`, margin, blockComment, '`+'),
      'gim',
    ),
    remarks: new RegExp(`${onlyAt(' /')}${remark}.*`, 'gm'),
  };
}

const slashed = commentsWith('/{2,3}');
const hashed = commentsWith('#');

// Where slashes may be part of a case, they begin a remark only if they stand alone before a word.
const beforeWord = `(?= +${word})`;
const waryTrailing = `(?<= )//${beforeWord}`;
const wary = commentsWith(`/{2,3}${beforeWord}`, waryTrailing);
// Or if they open every line.
const waryInMargin = commentsWith('/{2,3}', waryTrailing);
const lineWithoutSlashes = /^ *(?!\/{2,3}(?: |$))\S/m;
// This is known even of a board that has a fault, if such a row stands under its size.
const rowOfSlashes = /^ *\d+ +\d+ *\n(?: *[\\/]+ *$|(?: *\n){0,4}(?=[ /]*\\)[ \\/]+$)/m;

const heading = /\d|[A-Za-z][a-z]|\p{sc=Han}/u;

/**
 * Since # is also a wall, it comments a case out only where it opens every line and the text begins
 * with a number or a word, as no maze does.
 */
export function commentsOf(text: string, hasSlashes = false): Comments {
  if (hasSlashes && !lineWithoutSlashes.test(text)) return waryInMargin;
  if (hasSlashes || rowOfSlashes.test(text)) return wary;
  if (/^ *[^\s#]/m.test(text)) return slashed;
  return heading.test(/#{3}.*|[^\s#].*/.exec(text)?.[0] ?? '') ? hashed : slashed;
}

const plainWord = /^#+(?:[A-Z]?[a-z]+|\p{sc=Han}+)$/u;

const withoutMargin = (line: string): string => line.replace(/^ *(?:\/{2,3}|>[ >]*)/, '').trim();

/** A wall and two letters open a row, and no remark, where the line beside it is just as long. */
function isRow(text: string, { begin, end }: Span): boolean {
  const row = withoutMargin(text.slice(begin, end));
  if (!row.startsWith('#') || plainWord.test(row)) return false;
  // Rows may be indented, or end in spaces.
  const reach = end - begin + longestMargin;
  const above = text
    .slice(Math.max(0, begin - reach), begin)
    .split('\n')
    .slice(0, -1)
    .reverse();
  const below = text
    .slice(end, end + reach)
    .split('\n')
    .slice(1);
  const beside = [above, below].map((lines) => lines.map(withoutMargin).find(Boolean));
  const isLike = (line = ''): boolean =>
    /^([^ /]+|#[^/]*#)$/.test(line) && line.length === row.length;
  return isLike(row) && beside.some((line) => isLike(line));
}

export function* remarksIn(text: string, remarks: RegExp): Generator<Span> {
  for (const span of spansOf(text, remarks)) {
    if (!isRow(text, span)) yield span;
  }
}

const longestMargin = 80;

/** The mark of a comment or a quotation, if that is all that its line has before the offset. */
export function marginBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - longestMargin), offset);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return /^\s*[/>#][/>\s]*$/.test(line) && (!line.includes('#') || commentsOf(text) === hashed)
    ? line
    : '';
}

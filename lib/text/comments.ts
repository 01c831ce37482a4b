// What surrounds input that was kept in a program, a message or a file of tests.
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
const wordUnlikeCells = oneOf('[A-Za-z][k-wyz]', '[k-wyzK-NP-WYZ][A-Za-z]', foreignWord);

const fence = oneOf('`{3,}[a-z+]*', '~{3,}[a-z+]*', '"""', "'''", copy);
const blockComment = oneOf('^ */\\*+', '(?<!\\*)\\*+/(?= *$)');
const testName = oneOf('(?:[Tt]est ?)?[Cc]ase', '[Tt]est', 'CASE', 'TEST', '[测測][试試][点點]?');
const label = `${oneOf(`${testName} ?#? ?\\d+`, '第 ?\\d+ ?[组組筆]')}[:.]? *$`;

function commentsWith(mark: string): Comments {
  const margin = `^ *${oneOf(mark, '>(?: ?>){0,8}')}`;
  const lineStart = `(?:${margin}|^) *`;
  // A wall may open a row as well, but no word follows it.
  const afterHash = `#{1,6}${oneOf(` [^/\\n]*?${word}`, wordUnlikeCells)}`;
  const remark = oneOf(
    lineStart + label,
    `^ *${mark}.*?${wordUnlikeCells}`,
    (mark === '#' ? `${margin} *` : lineStart) + afterHash,
    '(?<=[^ \\n/>]) *//',
  );
  return {
    furniture: new RegExp(oneOf(`${lineStart}${fence} *$`, margin, blockComment, '`+'), 'gim'),
    remarks: new RegExp(`${remark}.*`, 'gm'),
  };
}

const slashed = commentsWith('/{2,3}');
const hashed = commentsWith('#');

/** Since # is also a wall, it comments a case out only where it opens every line. */
export const commentsOf = (text: string): Comments => (/^ *[^\s#]/m.test(text) ? slashed : hashed);

const longestMargin = 80;

/** The mark of a comment or a quotation, if that is all that its line has before the offset. */
export function marginBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - longestMargin), offset);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return /^\s*[/>#][/>\s]*$/.test(line) && (!line.includes('#') || commentsOf(text) === hashed)
    ? line
    : '';
}

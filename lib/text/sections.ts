// Cuts a paste at its titles, and says what each part is meant to be.
import type { Span } from '../engine';
import type { Role, Title } from './titles';

/** The text under a title, or before the first. */
export interface Section extends Span {
  role: Role;
  title?: Title;
  /** Whether a case in it is only on show, as in a statement's text or a program's output. */
  quotes?: boolean;
}

/** No more of a section is needed to tell what it is, and a copy of 16 MB would be dear. */
export const longestLook = 100_000;

// No judge's input has two words in a row, or any Chinese.
const readsAsProse = (text: string): boolean => /[k-wyz][a-z] [a-z]{2}|\p{Script=Han}/u.test(text);
const opensWithData = (text: string): boolean => /^\s*[\dx]+\s+[\dx]/.test(text);
const opensWithNumber = (text: string): boolean => /^\s*\d+ *(?:\n|$)/.test(text);

function split(titles: Title[], length: number): Section[] {
  let last: Section = { role: 'input', begin: 0, end: length };
  const sections = [last];
  for (const title of titles) {
    if (last.role === 'prose' && !title.standsAlone && !title.headsSample) continue;
    last.end = title.begin;
    last = { role: title.role, begin: title.end, end: length, title };
    sections.push(last);
  }
  return sections;
}

/** `unremarked` gives a stretch without its remarks. */
export function findSections(
  titles: Title[],
  length: number,
  unremarked: (span: Span) => string,
): Section[] {
  const sections = split(titles, length);
  const firstSample = sections.findIndex(({ title }) => title?.headsSample);
  const hasTitledInput = sections.some(({ role, title }) => title && role === 'input');
  const opensWithProse = titles[0]?.role === 'prose' && !titles[0].headsTest;
  const isStatement = firstSample >= 0 || (hasTitledInput && opensWithProse);

  function roleOf({ role, title }: Section, index: number, opening: string): Role {
    if (!title) return !hasTitledInput || opensWithData(opening) ? 'input' : 'prose';
    if (title.headsTest)
      return opensWithData(opening) || opensWithNumber(opening) ? 'input' : 'prose';
    // A statement's own "Input" and "Output" come before its samples.
    return index >= firstSample || opensWithData(opening) || !readsAsProse(opening)
      ? role
      : 'prose';
  }

  // A title that is also a remark, such as "# note", is the user's own and heads no hint.
  const isHint = ({ role, title }: Section): boolean =>
    role === 'prose' &&
    hasTitledInput &&
    !!title &&
    !title.headsTest &&
    /\S/.test(unremarked(title));

  return sections.map((section, index) => {
    const { begin, end } = section;
    const opening = unremarked({ begin, end: Math.min(end, begin + longestLook) });
    const role = roleOf(section, index, opening);
    const isPrinted =
      role === 'program' || (role === 'output' && sections[index + 1]?.role === 'answer');
    const quotes =
      role !== 'input' && (isPrinted || isHint(section) || (isStatement && readsAsProse(opening)));
    return { ...section, role, quotes };
  });
}

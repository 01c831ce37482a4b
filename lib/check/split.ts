// Cuts a program's output into the answers of its cases.
import { sum } from 'd3-array';
import type { Message } from '../engine';

/** How a case's output looks: when right, with a route, and with none. */
export interface Shape {
  expected: string;
  linesWithRoute: number;
  noWay: string;
  /** Whether the judge wants a blank line after it. */
  endsBlank?: boolean;
  /** Where the right route is empty and has no line: what a longer one would look like. */
  longerRoute?: RegExp;
}

export interface Split {
  /** For each case. Absent where the output has nothing for it. */
  given: (string | undefined)[];
  /** Slips in the output as a whole. */
  notes: Message[];
}

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
/** What is left without capitals, spaces and punctuation. */
const gist = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d-]/gu, '');

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trimEnd());

const note = (code: string, ...values: number[]): Message => ({ code, values: values.map(String) });

/** Lays the words out as the right answers are, where there are just as many. */
function byWords(text: string, shapes: Pick<Shape, 'expected'>[]): string[] | undefined {
  const words = wordsOf(text);
  let next = 0;
  const given = shapes.map(({ expected }) => expected.replace(/\S+/g, () => words[next++] ?? ''));
  return next === words.length ? given : undefined;
}

/** Finds the cases that were skipped, where all that was printed is right. */
function withGaps(lines: string[], shapes: Shape[]): (string | undefined)[] | undefined {
  const gists = lines.map(gist);
  let next = 0;
  const given = shapes.map(({ expected }) =>
    gists[next] === gist(expected) ? lines[next++] : undefined,
  );
  return next === lines.length ? given : undefined;
}

function byLines(lines: string[], shapes: Shape[]): { given: Split['given']; extra: number } {
  let next = 0;
  const given = shapes.map(({ expected, linesWithRoute, noWay, longerRoute }, index) => {
    const first = lines[next];
    // An empty answer takes no line, unless there is one to spare.
    if (expected === '' && lines.length - next < shapes.length - index) return '';
    if (first === undefined) return undefined;
    const begin = next;
    if (first === '') {
      next++;
      return expected === '' ? '' : undefined;
    }
    const hasWay = gist(first) !== gist(noWay);
    next = Math.min(lines.length, next + (hasWay ? linesWithRoute : 1));
    if (hasWay && longerRoute?.test(lines[next] ?? '')) next++;
    return lines.slice(begin, next).join('\n');
  });
  return { given, extra: lines.length - next };
}

/** Where each case has either its answer or an empty line, as from a loop over files. */
function withBlanks(text: string, shapes: Shape[]): Split['given'] | undefined {
  const lines = linesOf(text.replace(/\r?\n$/, ''));
  const { given, extra } = byLines([...lines, '.'], shapes);
  // The one line to spare shows that no case went without.
  return extra === 1 ? given : undefined;
}

/** Where there are too many lines, those that look like no answer are left out first. */
function withoutChatter(
  lines: string[],
  spare: number,
  shapes: Shape[],
  anyRoute?: RegExp,
): string[] {
  const lettersOf = (line: string): string => gist(line).replace(/[\d-]/g, '');
  const usual = new Set(
    shapes.flatMap(({ expected, noWay }) => `${expected}\n${noWay}`.split('\n').map(lettersOf)),
  );
  const fits = (letters: string): boolean =>
    usual.has(letters) || /^(yes)?$/.test(letters) || !!anyRoute?.test(letters);
  const isAnswer = (line: string): boolean => !!gist(line) && fits(lettersOf(line));
  let left = spare;
  return lines.filter((line) => isAnswer(line) || left-- <= 0);
}

/** For answers of many lines, all numbers. One ends where the next one's first line is found. */
export function splitBlocks(text: string, expected: string[]): Split {
  const all = linesOf(text).filter(Boolean);
  const numeric = all.filter((line) => !/\p{L}/u.test(line));
  const lines = numeric.length > 0 ? numeric : all;
  const numbersOf = (line = ''): string => line.match(/-?\d+/g)?.join() ?? '';
  const numbers = expected.length > 1 ? lines.map(numbersOf) : [];
  const lengths = expected.map((own) => linesOf(own).filter(Boolean).length);
  const isAsLong = sum(lengths) === lines.length;
  let next = 0;
  const given = expected.map((own, index) => {
    const begin = next;
    // An empty answer may have had a line that says there is no way.
    const due = begin + (own ? (lengths[index] ?? 0) : Number(lines[begin]?.trim() === '-1'));
    const opening = numbersOf(expected[index + 1]?.split('\n', 1)[0]);
    // A route may pass that line too, so it is looked for past the due end first.
    const later = numbers.indexOf(opening, due);
    const found = later < 0 ? numbers.indexOf(opening, begin + 1) : later;
    next =
      index === expected.length - 1 ? lines.length : found < 0 || !own || isAsLong ? due : found;
    const block = lines.slice(begin, next);
    if (block.length === 0) return own === '' ? '' : undefined;
    return block.join('\n');
  });
  const missing = given.filter((each) => each === undefined).length;
  const extra = all.length - lines.length;
  // A program may leave out every line break, and still have each number in its place.
  const [only = ''] = expected;
  const isRunTogether = expected.length === 1 && lines.length === 1 && only.includes('\n');
  const laidOut = isRunTogether ? byWords(text, [{ expected: only }]) : undefined;
  if (laidOut) return { given: laidOut, notes: [note('run-together')] };
  return {
    given,
    notes: [
      ...(missing > 0 ? [note('cases-missing', missing, expected.length)] : []),
      ...(extra > 0 ? [note('extra-lines', extra)] : []),
    ],
  };
}

/** For answers that open with a count, or are one word, and go on with a list. */
export function splitCounted(text: string, cases: number): Split {
  const lines = linesOf(text).filter(Boolean);
  const blocks: string[][] = [];
  for (const line of lines) {
    const opens = blocks.length < cases && /^\s*(-?\d+|[a-z]+)\.?$/i.test(line);
    if (opens || blocks.length === 0) blocks.push([]);
    blocks.at(-1)?.push(line);
  }
  const missing = cases - blocks.length;
  return {
    given: Array.from({ length: cases }, (_, index) => blocks[index]?.join('\n')),
    notes: missing > 0 ? [note('cases-missing', missing, cases)] : [],
  };
}

/** `anyRoute` is what a route looks like, where answers have one in letters. */
export function splitOutput(text: string, shapes: Shape[], anyRoute?: RegExp): Split {
  const allLines = linesOf(text.trimEnd());
  const lines = allLines.filter(Boolean);
  const rightLines = shapes.flatMap(({ expected }) => expected.split('\n')).filter(Boolean);
  const isShort = lines.length < rightLines.length;

  const longer = shapes.map(({ expected, longerRoute }) => ({
    expected: longerRoute ? `${expected}\nroute` : expected,
  }));
  const runTogether = isShort ? (byWords(text, shapes) ?? byWords(text, longer)) : undefined;
  if (runTogether) return { given: runTogether, notes: [note('run-together')] };

  const { extra } = byLines(lines, shapes);
  const { given } = byLines(withoutChatter(lines, extra, shapes, anyRoute), shapes);
  const mended = given.includes(undefined)
    ? (withGaps(lines, shapes) ?? withBlanks(text, shapes))
    : undefined;
  const aligned = mended ?? given;
  const missing = aligned.filter((each) => each === undefined).length;
  const blanks =
    allLines.length -
    lines.length -
    shapes.filter(({ expected, endsBlank }) => !expected || endsBlank).length;
  return {
    given: aligned,
    notes: [
      ...(missing > 0 ? [note('cases-missing', missing, shapes.length)] : []),
      ...(extra > 0 ? [note('extra-lines', extra)] : []),
      ...(lines.length > 0 && blanks > 0 && !mended ? [note('blank-lines', blanks)] : []),
    ],
  };
}

// Sorts a paste into input, expected output and the output of the user's program. Titles and
// comments only say what a stretch is meant to be. All that they set aside is searched for cases,
// and each that is found is either read or reported.
import { bisector, group } from 'd3-array';
import type { Fault, Message, Sighting, Span } from '../engine';
import { blanked, runsOf, spansOf } from './blank';
import { commentsOf, remarksIn } from './comments';
import { findSections, longestLook, type Section } from './sections';
import { findTitles, mostTitles } from './titles';

/** One stretch of input, with the outputs that were pasted under it. */
export interface Sample {
  end: number;
  expected?: string;
  actual?: string;
}

export interface Paste {
  /** The text with everything but input turned to spaces, so that offsets still hold. */
  input: string;
  samples: Sample[];
  /** What looks like a case and is no part of the input: the first place for each cause. */
  passedOver: Fault[];
  refusal?: Message;
}

interface Sightings {
  sightings: Sighting[];
  /** Whether the problem's output is rows of numbers, which may look like a case. */
  printsRows?: boolean;
}

/** Finds the cases in what was set aside from the input. */
export type Lookout = (asides: Uint8Array, input: Uint8Array) => Sightings;

const seesNothing = (): Sightings => ({ sightings: [] });

const [aside, read] = [0, 1];
const byOpening = bisector(({ title }: Section) => title?.begin ?? 0);

/**
 * The characters that have that use, with line feeds for the rest. The engine counts in bytes, so a
 * letter stands in for each character that would take several.
 */
function bytesOf(text: string, uses: Uint8Array, use: number): Uint8Array {
  const [lineFeed, letter, mostAscii] = [0x0a, 0x7a, 0x7f];
  const bytes = new Uint8Array(text.length).fill(lineFeed);
  for (const { begin, end } of runsOf(uses, use)) {
    for (let at = begin; at < end; at++) {
      const code = text.charCodeAt(at);
      bytes[at] = code > mostAscii ? letter : code;
    }
  }
  return bytes;
}

function samplesOf(
  sections: Section[],
  strays: Map<Section | undefined, Sighting[]>,
  textOf: (begin: number, end: number) => string,
): Sample[] {
  const samples: Sample[] = [];
  for (const section of sections) {
    const { role, begin, end, title } = section;
    const cases = role === 'input' ? [] : (strays.get(section) ?? []);
    const sample = samples.at(-1);
    if (role === 'input') {
      samples.push({ end });
    } else if (sample && role !== 'prose') {
      // With nothing under it, the 18 of "Sample Output 18" is the output itself.
      const output = textOf(begin, cases[0]?.span.begin ?? end) || (title?.number ?? '');
      if (role === 'answer' && sample.expected !== undefined) sample.actual ??= sample.expected;
      sample[role === 'program' ? 'actual' : 'expected'] = output;
    }
    if (cases.length === 0) continue;
    // Cases with no output between them belong together.
    if (sample && (sample.expected ?? sample.actual) === undefined) sample.end = end;
    else samples.push({ end });
  }
  return samples;
}

function notesOn(sightings: Sighting[]): Fault[] {
  const byCause = group(sightings, ({ isWhole }) => (isWhole ? 'case-quoted' : 'case-doubtful'));
  return Array.from(byCause, ([code, [first, ...more]]) => ({
    cause: { code, values: [String(more.length)] },
    offset: first?.span.begin ?? 0,
  }));
}

/** `hasSlashes` says that `//` may be part of a case. */
export function sortPaste(
  normalised: string,
  lookout: Lookout = seesNothing,
  hasSlashes = false,
): Paste {
  const { furniture, remarks } = commentsOf(normalised, hasSlashes);
  const text = blanked(normalised, spansOf(normalised, furniture));
  const titles = findTitles(text);
  if (!titles) {
    const refusal = { code: 'too-many-titles', values: [String(mostTitles)] };
    return { input: '', samples: [], passedOver: [], refusal };
  }

  const unremarked = ({ begin, end }: Span): string =>
    blanked(text.slice(begin, end), remarksIn(normalised.slice(begin, end), remarks));
  const sections = findSections(titles, text.length, unremarked);
  const uses = new Uint8Array(text.length);
  for (const { role, begin, end } of sections) if (role === 'input') uses.fill(read, begin, end);
  for (const { begin, end } of remarksIn(normalised, remarks)) uses.fill(aside, begin, end);

  const seen = uses.includes(aside)
    ? lookout(bytesOf(text, uses, aside), bytesOf(text, uses, read))
    : seesNothing();
  const sectionOf = ({ span }: Sighting) => sections[byOpening.right(sections, span.begin) - 1];
  function isOutput(each: Sighting): boolean {
    const section = sectionOf(each);
    if (!seen.printsRows || !section || section.role === 'input' || section.role === 'prose')
      return false;
    // No output names its values.
    if (text.slice(each.span.begin, each.span.end).includes('=')) return false;
    const rows = text.slice(section.begin, Math.min(each.span.end, section.begin + longestLook));
    const widths = rows
      .trim()
      .split('\n')
      .map((row) => row.match(/-?\d+/g)?.length ?? 0);
    // The last may be cut short.
    const [first = 0, last = 0] = [widths[0], widths.pop()];
    return last <= first && widths.every((width) => width === first);
  }
  const sightings = seen.sightings.filter((each) => !isOutput(each));
  const isRead = (each: Sighting): boolean => each.standsApart && !sectionOf(each)?.quotes;
  const strays = sightings.filter(isRead);
  for (const { span } of strays) {
    uses.fill(read, span.begin, span.end);
    // A grid's last row must not run on into the next case.
    const lineEnd = text.indexOf('\n', span.end);
    if (lineEnd >= 0) uses[lineEnd] = read;
  }

  // A remark that ends an output is about what follows.
  function outputIn(begin: number, end: number): string {
    const tail = Math.max(begin, end - longestLook);
    return text.slice(begin, tail + unremarked({ begin: tail, end }).trimEnd().length).trim();
  }

  return {
    input: blanked(text, runsOf(uses, aside)),
    samples: samplesOf(sections, group(strays, sectionOf), outputIn),
    passedOver: notesOn(sightings.filter((each) => !isRead(each))),
  };
}

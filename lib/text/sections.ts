// Sorts a paste into input, expected output and the output of the user's program.
import { findTitles, furniture, type Role, type Title } from './titles';

/** One stretch of input, with the outputs that were pasted under it. */
export interface Sample {
  begin: number;
  end: number;
  expected?: string;
  actual?: string;
}

export interface Sections {
  /** The text with everything but input turned to spaces, so that offsets still hold. */
  input: string;
  samples: Sample[];
}

interface Section {
  role: Role;
  begin: number;
  end: number;
  title?: Title;
}

const blank = (text: string): string => ' '.repeat(text.length);

// No judge's input has two words in a row, or any Chinese.
const readsAsProse = (text: string): boolean => /[k-wyz][a-z] [a-z]{2}|\p{Script=Han}/u.test(text);
const opensWithData = (text: string): boolean => /^\s*[\dx]+\s+[\dx]/.test(text);

function split(text: string): Section[] {
  let last: Section = { role: 'input', begin: 0, end: text.length };
  const sections = [last];
  for (const title of findTitles(text)) {
    if (last.role === 'prose' && !title.standsAlone && !title.headsSample) continue;
    last.end = title.begin;
    last = { role: title.role, begin: title.end, end: text.length, title };
    sections.push(last);
  }
  return sections;
}

/** Where a whole statement was pasted, its own "Input" and "Output" come before the samples. */
function dropStatement(sections: Section[], text: string): Section[] {
  const firstSample = sections.findIndex(({ title }) => title?.headsSample);
  const hasTitledInput = sections.some(({ role, title }) => title && role === 'input');
  return sections.filter(({ begin, end, title }, index) => {
    const body = text.slice(begin, end);
    if (!title) return !hasTitledInput || opensWithData(body);
    return index >= firstSample || opensWithData(body) || !readsAsProse(body);
  });
}

export function findSections(normalised: string): Sections {
  const text = normalised.replace(furniture, blank);
  const samples: Sample[] = [];
  let input = '';
  for (const { role, begin, end, title } of dropStatement(split(text), text)) {
    const body = text.slice(begin, end);
    const sample = samples.at(-1);
    if (role === 'input') {
      samples.push({ begin, end });
      input += ' '.repeat(begin - input.length) + body;
    } else if (sample && role !== 'prose') {
      // With nothing under it, the 18 of "Sample Output 18" is the output itself.
      const output = body.trim() || (title?.number ?? '');
      if (role === 'answer' && sample.expected !== undefined) sample.actual ??= sample.expected;
      sample[role === 'program' ? 'actual' : 'expected'] = output;
    }
  }
  return { input, samples };
}

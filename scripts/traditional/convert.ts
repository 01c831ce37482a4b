import { Converter } from 'opencc-js/cn2t';
import { exceptions, spared } from './exceptions.ts';

const byOpenCc = Converter({ from: 'cn', to: 'twp' });
const phrases = [...Object.keys(exceptions), ...spared].sort((a, b) => b.length - a.length);
const anyPhrase = new RegExp(`(${phrases.join('|')})`);

/** Simplified Chinese as it is written in Taiwan. */
export const toTraditional = (text: string): string =>
  text
    .split(anyPhrase)
    .map((part, index) => (index % 2 ? exceptions[part] : undefined) ?? byOpenCc(part))
    .join('');

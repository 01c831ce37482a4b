import { command } from '../../lib/words/en/command';
import { printable } from './failure';

const words = command.stress;
const mostLines = 40;

/** The start of a text, fit for a terminal whoever wrote it. Not indented, so it can be copied. */
export function excerpt(title: string, text: string, mostColumns = 100): string[] {
  if (text.trim() === '') return [title, words.nothing];
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const shown = lines.slice(0, mostLines).map((line) => {
    return printable(line.slice(0, mostColumns)) + (line.length > mostColumns ? '…' : '');
  });
  const rest = lines.length - shown.length;
  return [title, ...shown, ...(rest > 0 ? [words.moreLines(rest)] : [])];
}

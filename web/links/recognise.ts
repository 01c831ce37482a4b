// Finds a link in a message, without the code that reads one.

// A link is cut at the width of a mail, so each of its pieces but the last is longer than any word.
// A rule under it, such as that of a signature, is no piece.
const gap = String.raw`\s[\s>]*(?![-_=]{4})`;
const link = new RegExp(String.raw`#(v=\d[\w&=-]*(?:${gap}[\w&=-]{24,})*)(?:${gap}([\w&=-]+))?`);
// Far more than any link has, however it is wrapped.
const mostRead = 1_000_000;

/**
 * The fragment of the first link in a text. What follows it may be a word or its own last piece, so
 * there may be two readings, and its checksum tells which is right.
 */
export function fragmentsIn(text: string): string[] | undefined {
  const start = text.search(/#v=\d/);
  if (start < 0) return undefined;
  const rest = text.slice(start, start + mostRead).replaceAll('&amp;', '&');
  const [, pieces = '', next] = link.exec(rest) ?? [];
  const sure = pieces.replace(/[\s>]/g, '');
  return next ? [sure, sure + next] : [sure];
}

export const isEmbed = (fragment: string): boolean => new URLSearchParams(fragment).has('embed');

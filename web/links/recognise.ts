// Finds a link in a message, without the code that reads one.

// A link is cut at the width of a mail, so each of its pieces but the last is longer than any word.
// A rule under it, such as that of a signature, is no piece.
const gap = String.raw`\s[\s>]*(?![-_=]{4})`;
const link = new RegExp(String.raw`#(v=\d[\w&=-]*(?:${gap}[\w&=-]{24,})*)(?:${gap}([\w&=-]+))?`);
// Far more than any link has, however it is wrapped.
const mostRead = 1_000_000;

/**
 * The fragment of the first link in a text. Where it ends cannot always be seen, so there may be
 * several readings, the likeliest first, and its checksum tells which is right.
 */
export function fragmentsIn(text: string): string[] | undefined {
  const start = text.search(/#v=\d/);
  if (start < 0) return undefined;
  const rest = text.slice(start, start + mostRead).replaceAll('&amp;', '&');
  const [, pieces = '', next] = link.exec(rest) ?? [];
  const joined = (text: string): string => text.replace(/[\s>]/g, '');
  const sure = joined(pieces);
  const readings = [
    sure,
    sure + (next ?? ''),
    // A long word may follow it, or emphasis and dashes with no space between.
    joined(pieces.split(/\s+/).slice(0, -1).join('')),
    sure.replace(/(?<!_)_+$|--[a-z]*$/i, ''),
    /^#([\w&=-]*)/.exec(joined(rest))?.[1] ?? '',
  ];
  return [...new Set(readings.filter(Boolean))];
}

export const isEmbed = (fragment: string): boolean => new URLSearchParams(fragment).has('embed');

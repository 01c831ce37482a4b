// Figures and tables as Markdown.
const { format: threeDigits } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const whole = (value) => value.toLocaleString('en');
export const duration = (ms) =>
  ms < 999.5 ? `${threeDigits(ms)} ms` : `${threeDigits(ms / 1000)} s`;
export const megabytes = (bytes) => `${threeDigits(bytes / 2 ** 20)} MB`;
export const kilobytes = (bytes) => `${threeDigits(bytes / 2 ** 10)} KB`;
export const millions = (value) => `${threeDigits(value / 1e6)} M`;
export const percent = (share) => `${threeDigits(share * 100)}%`;
export const times = (ratio) => `${threeDigits(ratio)}×`;

/** The `textColumns` are aligned left, and the rest right. A row may end early. */
export function table(head, rows, textColumns = [0]) {
  const lines = [head, ...rows].map((row) => head.map((_, at) => String(row[at] ?? '')));
  const widths = head.map((_, at) => Math.max(3, ...lines.map((line) => line[at].length)));
  const pad = (text, at, fill) =>
    textColumns.includes(at) ? text.padEnd(widths[at], fill) : text.padStart(widths[at], fill);
  const rule = head.map((_, at) => pad(':', at, '-'));
  return [lines[0], rule, ...lines.slice(1)]
    .map((line) => `| ${line.map((text, at) => pad(text, at)).join(' | ')} |`)
    .join('\n');
}

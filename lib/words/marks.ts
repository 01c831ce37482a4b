// Helpers for wording marks, in any language.

/** The flat (name, symbols) values of a message, as pairs. */
export function pairsOf(values: string[]): [name: string, symbols: string][] {
  return values.flatMap((name, index) => (index % 2 ? [] : [[name, values[index + 1] ?? '']]));
}

export type NearMisses = Record<string, (found: string, symbols: string) => string | undefined>;

/** What a puzzle has to say of an unknown symbol that was meant as one of these marks. */
export function nearMiss(
  table: NearMisses,
  found: string,
  pairs: [name: string, symbols: string][],
): string | undefined {
  return pairs.map(([name, symbols]) => table[name]?.(found, symbols)).find(Boolean);
}

/** "2 3 4", or "a–j" for a long run. */
export function listSymbols(symbols: string): string {
  return symbols.length > 4
    ? `${symbols.charAt(0)}–${symbols.slice(-1)}`
    : Array.from(symbols).join(' ');
}

/** Text to quote, with what cannot be seen spelled out, as in U+001B. */
export function visible(text: string): string {
  return text.replace(/[\p{C}\p{M}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  });
}

/** The letter with that place in the alphabet, from 0. */
export const letter = (place: number | string): string => String.fromCharCode(97 + Number(place));

const longestExcerpt = 36;

/** A case's output, on one short line. */
export function excerpt(output = ''): string {
  const line = output.slice(0, longestExcerpt).replaceAll('\n', ' ');
  return output.length > longestExcerpt ? `${line}…` : line;
}

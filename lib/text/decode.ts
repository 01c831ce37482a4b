// From the bytes of a file to its text.
import type { Message } from '../engine';
import { megabyte } from '../engine/limits';

const mostMegabytes = 16;
export const mostInputBytes = mostMegabytes * megabyte;
export const tooLarge: Message = { code: 'too-large', values: [String(mostMegabytes)] };

/** The text, or why there is none. */
export function decode(bytes: Uint8Array | ArrayBuffer): string | Message {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return { code: 'not-utf8', values: [] };
  }
}

export function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no counting.
  if (text.length > mostInputBytes) return true;
  return 3 * text.length > mostInputBytes && new Blob([text]).size > mostInputBytes;
}

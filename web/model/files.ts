// Files that were opened or dropped, as one text.
import type { Message } from '../../lib/engine';
import { decode, mostInputBytes, tooLarge } from '../../lib/text/decode';

/** Why something was turned away, leaving the input as it was. */
export interface Refusal {
  name?: string;
  cause: Message;
}

const byName = new Intl.Collator('en', { numeric: true });

/** Several are joined in the order of their names, so that 2.in comes before 10.in. */
export async function textOf(files: File[]): Promise<string | Refusal> {
  let [text, bytes] = ['', 0];
  for (const file of [...files].sort((a, b) => byName.compare(a.name, b.name))) {
    bytes += file.size;
    const part = bytes > mostInputBytes ? tooLarge : decode(await file.arrayBuffer());
    if (typeof part !== 'string') return { name: file.name, cause: part };
    text += text === '' || text.endsWith('\n') ? part : `\n${part}`;
  }
  return text;
}

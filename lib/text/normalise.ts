// Replaces the odd characters of pasted text with plain ones, and finds the way back.
import { bisectRight } from 'd3-array';

/** What an input method or a typesetter writes, and NFKC leaves alone. */
const lookalikes: Record<string, string> = {
  '。': '.',
  '−': '-',
  '–': '-',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
};

const odd = /[^ -~\n]/gu;
// Zero-width characters, what makes an emoji of a sign, and the Ctrl-Z with which DOS ends a file.
// eslint-disable-next-line no-control-regex
const invisible = /[\p{Cf}\p{Variation_Selector}\x1a]/u;
// One character, or an ellipsis or a ligature. NFKC spells others out in as many as eighteen.
const usefulForm = /^(?:.|[ -~]{2,3})$/u;

// A replacement holds all its matches at once, so the text is taken a block at a time. A block
// never ends inside a character or a CRLF.
const block = /(?:\r\n|.){1,512}/gsu;
const mostFormsKept = 10_000;

function plainForm(character: string): string {
  if (invisible.test(character)) return '';
  if (/\s/.test(character)) return ' ';
  const normal = character.normalize('NFKC');
  return lookalikes[normal] ?? (usefulForm.test(normal) ? normal : character);
}

export class NormalisedText {
  /** Its only blanks are spaces and line feeds. */
  readonly text: string;
  /** Where each block begins: here, and in the original. */
  private readonly starts: number[] = [];
  private readonly originalStarts: number[] = [];
  private readonly forms = new Map<string, string>();

  constructor(private readonly original: string) {
    let length = 0;
    this.text = Array.from(original.matchAll(block), ({ 0: pasted, index }) => {
      const plain = pasted.replace(/\r(?!\n)/g, '\n').replace(odd, (each) => this.formOf(each));
      this.starts.push(length);
      this.originalStarts.push(index);
      length += plain.length;
      return plain;
    }).join('');
  }

  /** Every character of a replacement leads back to the one that it replaces. */
  originalOffset(offset: number): number {
    const index = bisectRight(this.starts, offset) - 1;
    const start = this.originalStarts[index] ?? 0;
    const pasted = this.original.slice(start, this.originalStarts[index + 1]);
    let place = offset - (this.starts[index] ?? 0);
    for (const { 0: character, index: at } of pasted.matchAll(odd)) {
      if (place < at) break;
      const { length } = this.formOf(character);
      if (place < at + length) return start + at;
      place += character.length - length;
    }
    return start + place;
  }

  private formOf(character: string): string {
    const known = this.forms.get(character);
    if (known !== undefined) return known;
    const form = plainForm(character);
    if (this.forms.size < mostFormsKept) this.forms.set(character, form);
    return form;
  }
}

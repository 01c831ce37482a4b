// Replaces the odd characters of pasted text with plain ones, and finds the way back.
import { bisectRight } from 'd3-array';

/** What an input method or a typesetter writes, and NFKC leaves alone. */
const lookalikes: Record<string, string> = { '。': '.', '−': '-', '–': '-' };

// Zero-width characters, and the Ctrl-Z with which DOS ends a file.
// eslint-disable-next-line no-control-regex
const invisible = /[\p{Cf}\x1a]/u;

function plainForm(character: string): string {
  if (invisible.test(character)) return '';
  if (/\s/.test(character)) return ' ';
  const normal = character.normalize('NFKC');
  return lookalikes[normal] ?? normal;
}

export class NormalisedText {
  /** Its only blanks are spaces and line feeds. */
  readonly text: string;
  /** Where the two texts fall out of step: offsets here, and the same places in the original. */
  private readonly breaks: number[] = [0];
  private readonly originals: number[] = [0];

  constructor(original: string) {
    const plainForms = new Map<string, string>();
    let growth = 0;
    this.text = original
      .replace(/\r(?!\n)/g, '\n')
      .replace(/[^ -~\n]/gu, (character, offset: number) => {
        const plain = plainForms.get(character) ?? plainForm(character);
        plainForms.set(character, plain);
        if (plain.length !== character.length) {
          // Every character of the replacement leads back to the one that it replaces.
          for (let part = 1; part < plain.length; part++) this.mark(offset + growth + part, offset);
          growth += plain.length - character.length;
          this.mark(offset + character.length + growth, offset + character.length);
        }
        return plain;
      });
  }

  originalOffset(offset: number): number {
    const last = bisectRight(this.breaks, offset) - 1;
    return (this.originals[last] ?? 0) + offset - (this.breaks[last] ?? 0);
  }

  private mark(offset: number, original: number): void {
    this.breaks.push(offset);
    this.originals.push(original);
  }
}

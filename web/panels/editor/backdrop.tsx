// What lies behind a textarea: the numbers of its lines, and its markings.
import type { JSX } from 'preact';
import type { Markings } from './box';

/** Counting from 0. */
export function placeIn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}

function FaultyLine({ text, offset }: { text: string; offset: number }): JSX.Element {
  const { line, column } = placeIn(text, offset);
  const [character, ...rest] = text.slice(offset).split('\n', 1).join('');
  return (
    <div class="faulty-line" style={{ '--first': line }}>
      {text.slice(offset - column, offset)}
      {/* Empty at the end of a line, where it is still the place to scroll to. */}
      <span class="faulty-character">{character}</span>
      {rest.join('')}
    </div>
  );
}

export function Backdrop({ text, watched, fault }: { text: string } & Markings): JSX.Element {
  const lineAt = (offset: number): number => placeIn(text, offset).line;
  const numbers = Array.from({ length: lineAt(text.length) + 1 }, (_, line) => line + 1);
  return (
    <>
      <div class="line-numbers">{numbers.join('\n')}</div>
      <div class="markings">
        {fault !== undefined && <FaultyLine text={text} offset={Math.min(fault, text.length)} />}
        {watched && (
          <div
            class="watched-line"
            style={{ '--first': lineAt(watched.begin), '--last': lineAt(watched.end) }}
          />
        )}
      </div>
    </>
  );
}

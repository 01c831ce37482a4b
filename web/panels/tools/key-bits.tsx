// A key field by field, in binary and hexadecimal.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Cell, KeyField, KeyView } from '../../../lib/engine';
import { lookUp } from '../../../lib/words/lookup';
import { bitsOf } from '../../model/tools/key-costs';
import { useWords } from '../parts/context';
import { pointing } from './pointing';

const binary = (value: number, bits: number): string =>
  bits === 0 ? '' : value.toString(2).padStart(bits, '0');
const bitsOfField = ({ parts, bitsPerPart }: KeyField): string =>
  parts
    .map(({ value }) => binary(value, bitsPerPart))
    .reverse()
    .join('');
const hexOf = (bits: string): string => `0x${BigInt(`0b0${bits}`).toString(16)}`;

interface FieldProps {
  field: KeyField;
  onLight: (cells: Cell[]) => void;
}

function FieldBits({ field, onLight }: FieldProps): JSX.Element {
  const { key, fields } = useWords();
  const words = lookUp(fields, field.name);
  const { parts, bitsPerPart } = field;
  const pointed = useSignal<number | undefined>(undefined);
  const bits = bitsOfField(field);
  const point = (part: number | undefined): void => {
    pointed.value = part;
    onLight(parts[part ?? -1]?.cells ?? []);
  };
  // A field of flags speaks of the cells whose flag is set.
  const lightAll = (): void => {
    onLight(parts.flatMap(({ value, cells }) => (bitsPerPart > 1 || value ? cells : [])));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    point(((pointed.value ?? (by > 0 ? -1 : 0)) + by + parts.length) % parts.length);
  };
  const part = pointed.value ?? -1;
  return (
    <div
      class="key-field"
      role="group"
      aria-label={words.name}
      tabIndex={0}
      onKeyDown={onKeyDown}
      {...pointing(
        () => {
          // A tap lights its part, and only then does the last field's blur put the light out.
          if (pointed.value === undefined) lightAll();
          else point(pointed.value);
        },
        () => point(undefined),
      )}
    >
      <p>
        <strong>{words.name}</strong> <span class="hint">{key.bits(bits.length)}</span>
        <code>{hexOf(bits)}</code>
      </p>
      <code class={`bits ${bitsPerPart === 1 ? 'flags' : ''}`}>
        {parts
          .map(({ value }, index) => (
            <span
              key={index}
              class={`${value ? 'set' : ''} ${index === part ? 'pointed' : ''}`}
              onPointerEnter={() => point(index)}
            >
              {binary(value, bitsPerPart)}
            </span>
          ))
          .reverse()}
      </code>
      <p class="hint" aria-live="polite">
        {parts[part] ? words.part(part, parts[part].value) : words.about}
      </p>
    </div>
  );
}

export function KeyBits({
  view,
  onLight,
}: { view: KeyView } & Omit<FieldProps, 'field'>): JSX.Element {
  const words = useWords().key;
  return (
    <>
      <p class="hint">{words.pointHint}</p>
      {view.fields.map((field) => (
        <FieldBits key={field.name} field={field} onLight={onLight} />
      ))}
      <p>
        {words.whole(bitsOf(view))}
        <code class="snippet">{hexOf(view.fields.map(bitsOfField).join(''))}</code>
      </p>
    </>
  );
}

import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import '../../styles/number-field.css';
import { useWords } from './context';

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/**
 * To be called before an action that uses or closes the number fields in an element. Takes what is
 * still being typed there, and tells whether all of it could be taken. If not, goes to the field.
 */
export function settleNumbers(within: Element | null): boolean {
  within?.querySelector<HTMLElement>('.number-field input:focus')?.blur();
  const refused = within?.querySelector<HTMLElement>('.number-field input:invalid');
  refused?.focus();
  return !refused;
}

/** A whole number, taken on Enter or on leaving the field. Anything else stays, with a word on why. */
export function NumberField({ label, value, least, most, onChange }: Props): JSX.Element {
  const words = useWords().tools;
  const input = useRef<HTMLInputElement>(null);
  const faultId = useId();
  // Shown in place of the value, which may be drawn again at any time and may be slow to follow.
  const [typed, setTyped] = useState<string>();
  const [isEntered, setEntered] = useState(false);
  useLayoutEffect(() => {
    if (input.current !== document.activeElement || typed === String(value)) setTyped(undefined);
  }, [value, least, most]);

  const fits = (text: string): boolean =>
    text !== '' && Number.isInteger(Number(text)) && Number(text) >= least && Number(text) <= most;
  // Too small a number may be the first digits of a good one.
  const isRefused = typed !== undefined && !fits(typed) && (isEntered || Number(typed) > most);
  const keepValue = (): void => {
    setTyped(undefined);
    input.current?.focus();
  };
  return (
    <div class="number-field">
      <label class="field">
        {label}
        <input
          ref={input}
          type="number"
          required
          min={least}
          max={most}
          value={typed ?? value}
          aria-invalid={isRefused}
          aria-describedby={isRefused ? faultId : undefined}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setEntered(false);
          }}
          onBlur={() => setEntered(true)}
          onChange={({ currentTarget }) => {
            setEntered(true);
            if (fits(currentTarget.value)) onChange(currentTarget.valueAsNumber);
          }}
        />
      </label>
      {isRefused && (
        <div class="fault">
          <p id={faultId} role="alert">
            {words.wholeNumber(least, most)}
          </p>
          <button type="button" onClick={keepValue}>
            {words.keep(value)}
          </button>
        </div>
      )}
    </div>
  );
}

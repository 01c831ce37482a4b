import type { ComponentChildren, JSX } from 'preact';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  children: ComponentChildren;
}

/** A labelled drop-down. */
export function Menu({ label, value, onChange, children }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {children}
      </select>
    </label>
  );
}

/** Options from a table of values and their labels. */
export const optionsOf = (labels: Record<string, string>): JSX.Element[] =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface Props {
  icon: LucideIcon;
  label: string;
  /** The key that does the same, for the tooltip. */
  shortcut?: string;
  class?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon: Icon, label, shortcut, ...rest }: Props): JSX.Element {
  return (
    <button
      {...rest}
      type="button"
      class={`icon-button ${rest.class ?? ''}`}
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
    >
      <Icon aria-hidden />
    </button>
  );
}

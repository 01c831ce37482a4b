import { useSignal } from '@preact/signals';
import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useWords } from './context';

const confirmationMs = 1500;

export function CopyButton({
  text,
  class: style = 'quiet',
}: {
  text: string;
  class?: string;
}): JSX.Element | null {
  const words = useWords().output;
  const copied = useSignal(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    copied.value = true;
    setTimeout(() => (copied.value = false), confirmationMs);
  };
  // A page from a plain http:// host has no clipboard. Its text can still be selected.
  if (!isSecureContext) return null;
  return (
    <button type="button" class={style} disabled={!text} onClick={() => void copy()}>
      {copied.value ? <Check aria-hidden /> : <Copy aria-hidden />}
      {copied.value ? words.copied : words.copy}
    </button>
  );
}

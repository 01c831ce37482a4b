import { Download } from 'lucide-preact';
import type { JSX } from 'preact';

// Long enough for a browser that first asks where to save.
const keptMs = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMs);
}

export function DownloadButton({
  name,
  text,
  label,
}: Record<'name' | 'text' | 'label', string>): JSX.Element {
  return (
    <button type="button" class="grow" onClick={() => download(name, new Blob([text]))}>
      <Download aria-hidden />
      {label}
    </button>
  );
}

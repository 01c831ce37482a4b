// A line under the header that quotes the output, where the panels lie under the board and out of sight.
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useApp } from '../parts/context';
import { useOutputTitle } from './output-panel';

// More than any line has room for.
const mostQuoted = 120;

export function OutputLine(): JSX.Element | null {
  const { input, settings, toolbox, workspace } = useApp();
  const title = useOutputTitle();
  const all = workspace.answers.value.length;
  if (!settings.isStacked.value || input.example.value || toolbox.open.value || !all) return null;
  const { text, cases } = workspace.output.value;
  const quoted = text.slice(0, mostQuoted) + (cases < all ? '…' : '');
  return (
    <aside class="brief" aria-busy={workspace.isStale.value}>
      <button
        type="button"
        class="quiet"
        onClick={() => document.querySelector('.output')?.scrollIntoView({ block: 'center' })}
      >
        {title} <code>{quoted.trim().replace(/\n+/g, ' · ')}</code>
        <ChevronDown aria-hidden />
      </button>
    </aside>
  );
}

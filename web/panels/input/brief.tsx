// A line under the header, for what has become of the viewer's own input.
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useApp, useWords } from '../parts/context';

// More than any line has room for.
const mostQuoted = 120;

export function Brief(): JSX.Element | null {
  const { chooser, input, settings, toolbox, workspace } = useApp();
  const { finder, output } = useWords();
  const [bringBack, example] = [chooser.bringBack.value, input.example.value];
  if (bringBack) {
    return (
      <aside class="brief">
        <p role="status">{finder.misfit}</p>
        <button type="button" onClick={() => bringBack(example?.problem)}>
          {finder.showWhy}
        </button>
        <button type="button" onClick={() => bringBack()}>
          {finder.back}
        </button>
      </aside>
    );
  }
  // Where the panels lie under the board, the answer is out of sight.
  const all = workspace.answers.value.length;
  if (!settings.isStacked.value || example || toolbox.open.value || !all) return null;
  const { text, cases } = workspace.output.value;
  const quoted = text.slice(0, mostQuoted) + (cases < all ? '…' : '');
  return (
    <aside class="brief" aria-busy={workspace.isStale.value}>
      <button
        type="button"
        class="quiet"
        onClick={() => document.querySelector('.output')?.scrollIntoView({ block: 'center' })}
      >
        {output.title} <code>{quoted.trim().replace(/\n+/g, ' · ')}</code>
        <ChevronDown aria-hidden />
      </button>
    </aside>
  );
}

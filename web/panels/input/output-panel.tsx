import type { JSX } from 'preact';
import { anyGrid } from '../../../lib/engine/grid';
import { useApp, useWords } from '../parts/context';
import { CopyButton } from '../parts/copy-button';

// Laying out more than this would hold up the page each time an answer arrives.
const mostShown = 8000;

/** No judge stands behind the answer to a grid, whose meaning is guessed. */
export function useOutputTitle(): string {
  const { title, ofGrid } = useWords().output;
  return useApp().workspace.problem.value === anyGrid ? ofGrid : title;
}

export function OutputPanel(): JSX.Element {
  const { workspace, toolbox } = useApp();
  const { output: words, check } = useWords();
  const title = useOutputTitle();
  const hasReport = workspace.summary.value?.outputs.some(({ actual }) => actual !== undefined);
  const { text, cases } = workspace.output.value;
  const all = workspace.answers.value.length;
  const isStale = workspace.isStale.value;
  return (
    <section aria-busy={isStale}>
      <div class="heading">
        <h2>{title}</h2>
        <CopyButton text={isStale ? '' : text} />
      </div>
      <pre class="output" role="region" aria-label={title} tabIndex={0}>
        {text.slice(0, mostShown)}
      </pre>
      {cases < all && all > 1 && <p class="hint">{words.partial(cases, all)}</p>}
      {all > 0 && cases === all && !text.trim() && <p class="hint">{words.nothing}</p>}
      {text.length > mostShown && <p class="hint">{words.shortened}</p>}
      {hasReport && toolbox.open.value !== 'check' && (
        <button type="button" class="offer" onClick={() => toolbox.toggle('check')}>
          {check.offer}
        </button>
      )}
    </section>
  );
}

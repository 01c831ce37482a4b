// A line under the header, while an example is in the place of input that does not fit its problem.
import type { JSX } from 'preact';
import { useApp, useWords } from '../parts/context';

export function Misfit(): JSX.Element | null {
  const { chooser, input } = useApp();
  const { finder } = useWords();
  const example = input.example.value;
  if (!chooser.displaced.value || !example) return null;
  return (
    <aside class="brief">
      <p role="status">{finder.misfit}</p>
      <button type="button" onClick={() => chooser.choosePuzzle(example.problem)}>
        {finder.showWhy}
      </button>
      <button type="button" onClick={() => chooser.bringBack()}>
        {finder.back}
      </button>
    </aside>
  );
}

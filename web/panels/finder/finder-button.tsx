import { ChevronDown, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { lookUp } from '../../../lib/words/lookup';
import { problemOf } from '../../../puzzles';
import { useApp, useWords } from '../parts/context';

/** Names the problem on show, and opens the finder. */
export function FinderButton(): JSX.Element {
  const app = useApp();
  const { finder: words, problems } = useWords();
  const id = app.workspace.problem.value;
  const name = id && lookUp(problems, id).name;
  const isDetected = !app.input.example.value && app.workspace.answered.value?.puzzle !== id;
  const notes = id
    ? [problemOf(id).source?.judge ?? [], isDetected ? words.detected : []].flat()
    : [];
  return (
    <button
      type="button"
      class="finder-button"
      aria-haspopup="dialog"
      aria-label={words.open([name ?? words.title, ...notes, words.pickExample].join(' · '))}
      title={`${words.title} (/)`}
      onClick={() => app.chooser.browse()}
    >
      <Search aria-hidden />
      <span class="named">
        <strong>{name ?? words.title}</strong> <span class="hint">{notes.join(' · ')}</span>
        <span class="invitation"> {words.pickExample}</span>
      </span>
      <ChevronDown aria-hidden />
    </button>
  );
}

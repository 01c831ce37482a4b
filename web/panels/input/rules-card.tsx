import { ExternalLink } from 'lucide-preact';
import type { JSX } from 'preact';
import { lookUp } from '../../../lib/words/lookup';
import { viewOf } from '../../../puzzles/views';
import { useApp, useWords } from '../parts/context';

export function RulesCard(): JSX.Element | null {
  const { card, puzzles } = useWords();
  const id = useApp().workspace.summary.value?.puzzle;
  if (!id) return null;
  const { name, rules, state, format } = lookUp(puzzles, id);
  const { judge } = viewOf(id);
  return (
    <details class="card" open>
      <summary>{card.title(name)}</summary>
      <p>{rules}</p>
      <p>
        <strong>{card.state}</strong> {state}
      </p>
      <p>
        <strong>{card.format}</strong> {format}
      </p>
      <a href={judge.url} target="_blank" rel="noreferrer">
        {judge.name}
        <ExternalLink aria-hidden />
      </a>
    </details>
  );
}

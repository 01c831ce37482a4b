import { CodeXml, ExternalLink } from 'lucide-preact';
import type { JSX } from 'preact';
import { lookUp } from '../../../lib/words/lookup';
import { problemOf } from '../../../puzzles';
import { useApp, useWords } from '../parts/context';

export function RulesCard(): JSX.Element | null {
  const { workspace, dialog } = useApp();
  const { card, problems } = useWords();
  const id = workspace.problem.value;
  if (!id) return null;
  const { name, rules, state, format } = lookUp(problems, id);
  const { source, twins } = problemOf(id);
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
      {twins.length > 0 && <p>{card.twins(twins.map(({ judge }) => judge))}</p>}
      <div class="row">
        <button type="button" aria-haspopup="dialog" onClick={() => (dialog.value = 'rules')}>
          <CodeXml aria-hidden />
          {card.code}
        </button>
        {source && (
          <a href={source.url} target="_blank" rel="noreferrer">
            {source.judge}
            <ExternalLink aria-hidden />
          </a>
        )}
      </div>
    </details>
  );
}

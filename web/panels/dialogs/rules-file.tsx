// The puzzle's rules as the engine has them, beside the same in words.
import type { JSX } from 'preact';
import { lookUp } from '../../../lib/words/lookup';
import { problemOf } from '../../../puzzles';
import '../../styles/rules-file.css';
import { useApp, useWords } from '../parts/context';
import { useLazy } from '../parts/use-lazy';

export function RulesFile(): JSX.Element | null {
  const { card, problems } = useWords();
  const id = useApp().workspace.problem.value;
  const source = useLazy(true, () => import('./rules-source'));
  if (!id) return null;
  const { rules, state } = lookUp(problems, id);
  const path = `wasm/puzzles/${problemOf(id).puzzle}/rules.hpp`;
  return (
    <div class="rules-file">
      <div>
        <p>{rules}</p>
        <p>
          <strong>{card.state}</strong> {state}
        </p>
        <p class="hint">
          {card.codeAbout} <code>{path}</code>
        </p>
      </div>
      <pre
        role="region"
        aria-label={path}
        lang="en"
        tabIndex={0}
        dangerouslySetInnerHTML={{ __html: source?.highlighted(path) ?? '' }}
      />
    </div>
  );
}

// The selected state's key, the classic solution's way with it, and what each way costs.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { word } from '../../../catalogue';
import type { InspectTool } from '../../model/tools/inspect';
import { useWords } from '../parts/context';
import { KeyBits } from './key-bits';
import { KeyCosts } from './key-costs';
import { StateButton } from './mini-board';

function BucketMates({ tool }: { tool: InspectTool }): JSX.Element | null {
  const { key: words, list } = useWords();
  const { watched } = tool;
  const bucket = tool.bucket.value;
  if (!bucket?.mates) return null;
  const { sameConfiguration, otherConfigurations, otherStates, examples } = bucket.mates;
  return (
    <div class="stack" aria-busy={bucket.key !== watched.selection.state.value?.key}>
      <p>
        {words.sameBoard(sameConfiguration)}{' '}
        {otherStates > 0 ? words.collisions(otherConfigurations, otherStates) : words.noCollision}
      </p>
      <div class="states">
        {examples.map((state) => (
          <StateButton key={state.key} watched={watched} state={state}>
            {list.layer(state.layer)}
          </StateButton>
        ))}
      </div>
    </div>
  );
}

export function KeyPanel({ tool }: { tool: InspectTool }): JSX.Element | null {
  const words = useWords();
  const view = tool.key.value;
  // What was lit belonged to the last state.
  useEffect(() => () => void (tool.litCells.value = []), [tool, view]);
  if (!view) return null;
  return (
    <>
      <KeyBits view={view} onLight={(cells) => (tool.litCells.value = cells)} />
      {view.classic.length > 0 && <h3>{words.key.classic}</h3>}
      {view.classic.map((line) => {
        const [sentence, code] = word(words.classic, line).split('\n');
        return (
          <p key={line.code}>
            {sentence} <code class="snippet">{code}</code>
          </p>
        );
      })}
      <BucketMates tool={tool} />
      <KeyCosts watched={tool.watched} view={view} />
    </>
  );
}

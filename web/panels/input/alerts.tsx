// What is wrong with the input, or with the solver.
import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { wordFault } from '../../../lib/words';
import { lookUp } from '../../../lib/words/lookup';
import { useApp, useWords } from '../context';

function Alert({ children }: { children: ComponentChildren }): JSX.Element {
  const { isEmbedded } = useApp();
  const box = useRef<HTMLDivElement>(null);
  // On a phone it lies below the board, out of sight.
  useEffect(() => {
    if (!isEmbedded) box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={box} role="alert" class="alert">
      <TriangleAlert aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function Alerts(): JSX.Element | null {
  const app = useApp();
  const words = useWords();
  const { workspace } = app;
  const refusal = app.refusal.value;
  const summary = workspace.summary.value;
  const nameOf = (id: string): string => lookUp(words.puzzles, id).name;

  if (app.isIncomplete.value) return <Alert>{words.input.incomplete}</Alert>;
  if (workspace.workerDied.value) {
    return (
      <Alert>
        <p>{words.input.workerDied}</p>
        <button type="button" onClick={() => void workspace.watch()}>
          {words.input.retry}
        </button>
      </Alert>
    );
  }
  if (refusal) {
    const isLink = refusal.cause.code.startsWith('link-');
    return (
      <Alert>
        <strong>
          {words.input.lead(isLink ? words.share.notOpened : words.input.refused(refusal.name))}
        </strong>
        {wordFault(words, refusal.cause)}
      </Alert>
    );
  }
  if (summary?.fault && app.document.value.text.trim()) {
    const { cause, position } = summary.fault;
    const place = position ? words.input.at(position.line, position.column) : words.input.unread;
    return (
      <Alert>
        <p>
          <strong>{words.input.lead(place)}</strong>
          {wordFault(words, cause)}
        </p>
        {position && !app.document.value.puzzle && (
          <p class="hint">{words.input.assumed(nameOf(summary.puzzle))}</p>
        )}
      </Alert>
    );
  }
  if (!summary?.rivals.length) return null;
  return (
    <p role="status" class="hint">
      {words.input.rivals(summary.rivals.map(nameOf))}
    </p>
  );
}

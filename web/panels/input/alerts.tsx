// What is wrong with the input, with the solver or with the page. None of them hides another.
import { TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { wordFault } from '../../../lib/words';
import { lookUp } from '../../../lib/words/lookup';
import { useApp, useWords } from '../context';
import { IconButton } from '../parts/icon-button';

interface AlertProps {
  children: ComponentChildren;
  onClick?: () => void;
  onClose?: () => void;
}

function Alert({ children, onClick, onClose }: AlertProps): JSX.Element {
  const { isEmbedded } = useApp();
  const label = useWords().header.close;
  const box = useRef<HTMLDivElement>(null);
  // On a phone it lies below the board, out of sight.
  useEffect(() => {
    if (!isEmbedded) box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={box} role="alert" class="alert" onClick={onClick}>
      <TriangleAlert aria-hidden />
      <div>{children}</div>
      {onClose && <IconButton icon={X} label={label} onClick={onClose} />}
    </div>
  );
}

interface Props {
  /** Where there is an editor to go to. */
  goTo?: (offset: number) => void;
}

function Reading({ goTo }: Props): JSX.Element | null {
  const app = useApp();
  const { input: words, ...catalogue } = useWords();
  const summary = app.workspace.summary.value;
  const source = app.workspace.answered.value;
  const nameOf = (id: string): string => lookUp(catalogue.puzzles, id).name;
  if (!summary?.fault || !source?.text.trim()) {
    return summary?.rivals.length ? (
      <p role="status" class="hint">
        {words.rivals(summary.rivals.map(nameOf))}
      </p>
    ) : null;
  }
  const { cause, position } = summary.fault;
  const place = words.lead(position ? words.at(position.line, position.column) : words.unread);
  // The button is for the keyboard. Its click reaches the alert, like any other.
  const onClick = goTo && position && ((): void => goTo(position.offset));
  return (
    <Alert onClick={onClick}>
      <p>
        {onClick ? (
          <button type="button" class="place">
            {place}
          </button>
        ) : (
          <strong>{place}</strong>
        )}
        {wordFault(catalogue, cause)}
      </p>
      {position && !source.puzzle && <p class="hint">{words.assumed(nameOf(summary.puzzle))}</p>}
    </Alert>
  );
}

export function Alerts({ goTo }: Props): JSX.Element {
  const { workspace, refusal, isIncomplete } = useApp();
  const words = useWords();
  const { name, cause } = refusal.value ?? {};
  const refused = cause?.code.startsWith('link-')
    ? words.share.notOpened
    : words.input.refused(name);
  return (
    <>
      {cause && (
        <Alert onClose={() => (refusal.value = undefined)}>
          <strong>{words.input.lead(refused)}</strong>
          {wordFault(words, cause)}
        </Alert>
      )}
      <Reading goTo={goTo} />
      {workspace.workerDied.value && (
        <Alert>
          <p>{words.input.workerDied}</p>
          <button type="button" onClick={() => void workspace.watch()}>
            {words.input.retry}
          </button>
        </Alert>
      )}
      {isIncomplete.value && (
        <Alert onClose={() => (isIncomplete.value = false)}>{words.input.incomplete}</Alert>
      )}
    </>
  );
}

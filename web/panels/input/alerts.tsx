// What is wrong with the input, with the solver or with the page. None of them hides another.
import { TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { InputFault } from '../../../lib/judge-input';
import { wordFault } from '../../../catalogue';
import { lookUp } from '../../../lib/words/lookup';
import { useApp, useWords } from '../parts/context';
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

interface FaultProps extends Props {
  fault: InputFault;
  children?: ComponentChildren;
}

function FaultAlert({ fault: { cause, position }, goTo, children }: FaultProps): JSX.Element {
  const { input: words, ...catalogue } = useWords();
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
      {children}
    </Alert>
  );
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
  return (
    <FaultAlert fault={summary.fault} goTo={goTo}>
      {summary.fault.position && !source.puzzle && (
        <p class="hint">{words.assumed(nameOf(summary.puzzle))}</p>
      )}
    </FaultAlert>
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
      {workspace.summary.value?.passedOver.map((note) => (
        <FaultAlert key={note.cause.code} fault={note} goTo={goTo} />
      ))}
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

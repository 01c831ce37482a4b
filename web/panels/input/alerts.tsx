// What is wrong with the input, with the solver or with the page. None of them hides another.
import type { JSX } from 'preact';
import { wordFault } from '../../../catalogue';
import { useApp, useWords } from '../parts/context';
import { Alert, FaultAlert, type Going } from './alert';
import { Reading } from './reading';

export function Alerts({ goTo }: Going): JSX.Element {
  const { workspace, input, isIncomplete } = useApp();
  const { refusal } = input;
  const words = useWords();
  const { name, cause } = refusal.value ?? {};
  const breach = workspace.summary.value?.breach;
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
      {breach && <FaultAlert fault={breach} goTo={goTo} />}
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

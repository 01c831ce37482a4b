// How the input was read, where there is a fault or a doubt, with the ways to read it otherwise.
import type { JSX } from 'preact';
import type { Words } from '../../../catalogue';
import { anyGrid } from '../../../lib/engine/grid';
import type { InputSummary } from '../../../lib/judge-input';
import { lookUp } from '../../../lib/words/lookup';
import { examples, problemOf } from '../../../puzzles';
import { useApp, useWords } from '../parts/context';
import { Alert, FaultAlert, type Going } from './alert';

const nameOf = ({ problems }: Words, id: string): string => lookUp(problems, id).name;

function Offer({ label, action }: { label: string; action: () => void }): JSX.Element {
  const onClick = (event: Event): void => {
    // A click on the alert round it goes to the fault.
    event.stopPropagation();
    action();
  };
  return (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
}

function WaysOut({ summary: { puzzle, fitsGrid, cases } }: { summary: InputSummary }): JSX.Element {
  const app = useApp();
  const { input: words, finder } = useWords();
  const isNamed = app.workspace.answered.value?.puzzle === puzzle;
  const example = isNamed && cases.length === 0 && examples.find((each) => each.problem === puzzle);
  return (
    <div class="row">
      {fitsGrid && <Offer label={words.asGrid} action={() => app.chooser.choosePuzzle(anyGrid)} />}
      {isNamed && <Offer label={finder.detect} action={() => app.chooser.choosePuzzle('')} />}
      {!isNamed && <Offer label={words.another} action={() => app.chooser.find()} />}
      {example && <Offer label={words.example} action={() => app.input.showExample(example)} />}
    </div>
  );
}

function Rivals({ puzzle, rivals }: Pick<InputSummary, 'puzzle' | 'rivals'>): JSX.Element {
  const app = useApp();
  const words = useWords();
  const lead = words.input.rivals(nameOf(words, puzzle));
  return (
    <div class="rivals" role="group" aria-label={lead}>
      <p role="status" class="hint">
        {lead}
      </p>
      {/* By place, so that the focus stays as the choices change places. */}
      {rivals.map((id, place) => (
        <button key={place} type="button" onClick={() => app.chooser.chooseRival(id)}>
          {nameOf(words, id)} <span class="hint">{problemOf(id).source?.judge}</span>
        </button>
      ))}
    </div>
  );
}

export function Reading({ goTo }: Going): JSX.Element | null {
  const app = useApp();
  const words = useWords();
  const { summary, answered } = app.workspace;
  if (!summary.value || !answered.value?.text.trim()) return null;
  const { fault, puzzle, fitsGrid } = summary.value;
  const rivals = [...summary.value.rivals, ...(fitsGrid ? [anyGrid] : [])];
  // Without an editor, as in a presentation, the input is not the viewer's to change.
  const offers = !!goTo;
  if (!fault) {
    const isInDoubt = offers && rivals.length > 0 && !app.input.example.value;
    return isInDoubt ? <Rivals puzzle={puzzle} rivals={rivals} /> : null;
  }
  if (fault.cause.code === 'unknown-problem') {
    // A program takes any input.
    if (app.toolbox.open.value === 'code' || app.toolbox.followed.value) return null;
    return (
      <Alert>
        <p>{words.input.unknown}</p>
        {offers && <Offer label={words.finder.title} action={() => app.chooser.find()} />}
      </Alert>
    );
  }
  // A board that is being drawn is at fault most of the time, and its puzzle is in no doubt.
  const isDrawn = !!summary.value.draft && answered.value.puzzle === puzzle;
  return (
    <FaultAlert fault={fault} goTo={goTo}>
      {fault.position && !isDrawn && (
        <>
          <p class="hint">
            {words.input[fitsGrid ? 'mayBeOther' : 'readAs'](nameOf(words, puzzle))}
          </p>
          {offers && <WaysOut summary={summary.value} />}
        </>
      )}
    </FaultAlert>
  );
}

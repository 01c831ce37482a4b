// Every case with its answer. Only the rows in view exist, since there may be ten thousand.
import { useSignal } from '@preact/signals';
import { Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Answer } from '../../../lib/case-search';
import { stepsOf } from '../../../lib/engine/route';
import type { Words } from '../../../catalogue';
import { countedOf } from '../../model/counted';
import { useApp, useWords } from '../parts/context';

const rowHeight = 32;
const rowsInView = 4.5;
const spareRows = 8;
// A row has no room for a route of cells or a table.
const longestQuoted = 60;
const mostLinesQuoted = 3;

function outcomeOf(
  catalogue: Words,
  problem: string | undefined,
  answer: Answer | undefined,
): string {
  const words = catalogue.cases;
  if (!answer) return words.waiting;
  if (answer.tooLate) return words.tooLate;
  if (answer.cost !== undefined) return words.cost(answer.cost);
  if (answer.moves !== undefined)
    return countedOf(catalogue, problem, answer)?.amount ?? words.steps(stepsOf(answer.moves));
  if (answer.status === 'out of memory') return words.outOfMemory;
  return answer.hasGoal ? words.impossible : words.noGoal(Math.max(0, answer.layerCount - 1));
}

const differenceOf = (words: Words['cases'], expected: string | undefined): string =>
  expected && (expected.length > longestQuoted || expected.split('\n').length > mostLinesQuoted)
    ? words.differsAtLength
    : words.differs(expected === '' ? undefined : expected);

function CaseRow({ index }: { index: number }): JSX.Element {
  const app = useApp();
  const catalogue = useWords();
  const words = catalogue.cases;
  const watched = app.watched?.index === index ? app.watched : undefined;
  const answer = app.workspace.answers.value[index];
  const verdict = app.workspace.verdicts.value.get(index);
  const isDraft = index === app.workspace.answers.value.length;
  return (
    <li style={{ top: `${String(index * rowHeight)}px`, height: `${String(rowHeight)}px` }}>
      <button type="button" aria-current={!!watched} onClick={() => app.input.chooseCase(index)}>
        <span class="case-number">{words.case(index + 1)}</span>{' '}
        <strong>
          {isDraft ? words.draft : outcomeOf(catalogue, app.workspace.problem.value, answer)}
        </strong>{' '}
        {verdict?.matches === false ? (
          <span class="detail bad">
            <X aria-hidden />
            {differenceOf(words, verdict.given)}
          </span>
        ) : (
          <span class="detail">{answer && words.states(answer.states)}</span>
        )}
        {verdict?.matches && <Check class="good" role="img" aria-label={words.matches} />}
      </button>
    </li>
  );
}

export function CaseList(): JSX.Element | null {
  const app = useApp();
  const words = useWords().cases;
  const scroller = useRef<HTMLDivElement>(null);
  const topRow = useSignal(0);
  const count = app.workspace.caseCount.value;
  const verdicts = [...app.workspace.verdicts.value.values()];
  const matched = verdicts.filter(({ matches }) => matches).length;
  const watched = app.watched?.index ?? 0;

  useEffect(() => {
    const outOfView = watched < topRow.value || watched + 1 > topRow.value + rowsInView;
    if (outOfView) scroller.current?.scrollTo({ top: (watched - 1) * rowHeight });
  }, [watched, count, topRow]);

  if (count === 0) return null;
  const first = Math.max(0, Math.min(count, Math.floor(topRow.value)) - spareRows);
  const length = Math.min(count - first, Math.ceil(rowsInView) + 2 * spareRows);
  return (
    <section aria-label={words.title} aria-busy={app.workspace.isStale.value}>
      <div class="heading">
        <h2>{words.title}</h2>
        {verdicts.length > 0 && (
          <span class={matched === verdicts.length ? 'good' : 'bad'}>
            {words.matched(matched, verdicts.length)}
          </span>
        )}
      </div>
      <div
        ref={scroller}
        class="case-list"
        style={{ maxHeight: `${String(rowsInView * rowHeight)}px` }}
        onScroll={({ currentTarget }) => (topRow.value = currentTarget.scrollTop / rowHeight)}
      >
        <ol style={{ height: `${String(count * rowHeight)}px` }}>
          {Array.from({ length }, (_, offset) => (
            <CaseRow key={first + offset} index={first + offset} />
          ))}
        </ol>
      </div>
    </section>
  );
}

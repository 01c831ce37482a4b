import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isAccepted, type CaseVerdict, type Check } from '../../../lib/check/check';
import { blamesTheSearch } from '../../../lib/check/diagnose';
import { countedFrom } from '../../../lib/check/table';
import { word, wordMistake, type Words } from '../../../catalogue';
import { excerpt, visible } from '../../../lib/words/marks';
import type { Checked, CheckTool } from '../../model/tools/check';
import { useApp, useWords } from '../parts/context';
import { FilePicker } from '../parts/file-picker';
import { CaseFiles } from './case-files';
import { Verdict, type Standing } from './verdict';

const mostListed = 5;

export function standingOf(words: Words['check'], check: Omit<Checked, 'runs'>): Standing {
  const { verdicts, only } = check;
  const right = verdicts.filter(({ grade }) => grade === 'right').length;
  const tally = only === undefined ? words.tally(right, verdicts.length) : words.lone(only + 1);
  if (isAccepted(check) && only !== undefined) return ['', words.loneRight(only + 1), tally];
  if (isAccepted(check)) return ['good', words.accepted, tally];
  const isWrong = verdicts.some(({ grade }) => grade === 'wrong' || grade === 'missing');
  return isWrong ? ['bad', words.refused, tally] : ['warm', words.misworded, tally];
}

function Failure({ verdict }: { verdict: CaseVerdict }): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { index, cause, given, expected } = verdict;
  return (
    <li>
      <button
        type="button"
        aria-current={index === app.watched?.index}
        onClick={() => app.input.chooseCase(index)}
      >
        <span>
          <strong>{words.cases.case(index + 1)}</strong>{' '}
          {cause && word(words.verdicts, countedFrom(app.watched?.firstIndex ?? 1, cause))}{' '}
          {given !== undefined && (
            <span class="hint outputs">
              {words.check.given} <code>{visible(excerpt(given))}</code>{' '}
            </span>
          )}
          <span class="hint outputs">
            {words.check.expected} <code>{excerpt(expected)}</code>
          </span>
        </span>
      </button>
    </li>
  );
}

export function Failures({ check }: { check: Check }): JSX.Element {
  const words = useWords().check;
  const failures = check.verdicts.filter(({ grade }) => grade !== 'right');
  return (
    <>
      <ul class="findings">
        {failures.slice(0, mostListed).map((verdict) => (
          <Failure key={verdict.index} verdict={verdict} />
        ))}
      </ul>
      {failures.length > mostListed && (
        <p class="hint">{words.more(failures.length - mostListed)}</p>
      )}
    </>
  );
}

function Leads({ tool }: { tool: CheckTool }): JSX.Element {
  const words = useWords();
  const diagnosis = tool.diagnosis.value;
  if (!diagnosis) return <p class="hint">{words.check.diagnosing}</p>;
  const { leads, trend } = diagnosis;
  if (leads.length === 0) {
    return (
      <p>
        {words.diagnosis.none} {trend && words.diagnosis.trends[trend]}
      </p>
    );
  }
  return (
    <>
      <p>{words.diagnosis.leads}</p>
      <ul class="findings">
        {leads.map((mistake, index) => (
          <li key={index}>
            {tool.canWatch(mistake) ? (
              <button type="button" onClick={() => tool.watchLead(mistake)}>
                {wordMistake(words, mistake)}
              </button>
            ) : (
              <strong>{wordMistake(words, mistake)}</strong>
            )}
          </li>
        ))}
      </ul>
      {leads.some((mistake) => tool.canWatch(mistake)) && <p class="hint">{words.check.watch}</p>}
    </>
  );
}

function Findings({ tool }: { tool: CheckTool }): JSX.Element | null {
  const words = useWords();
  const { workspace } = useApp();
  const [answers, judge] = [workspace.answers.value, workspace.summary.value?.kind.judge];
  const check = tool.check.value;
  if (tool.outputs.value.length === 0) return null;
  if (answers.length === 0) return <p class="hint">{words.tools.needsCase}</p>;
  if (!tool.runs.value) {
    return (
      <p role="status">
        {answers.includes(undefined) ? words.check.waiting : words.check.unanswered}
      </p>
    );
  }
  if (!check) return null;
  if (check.isInput) {
    return (
      <>
        <p role="status">{words.check.isInput}</p>
        <button type="button" class="primary" onClick={() => tool.openAsInput()}>
          {words.check.openAsInput}
        </button>
      </>
    );
  }
  const failures = check.verdicts.filter(({ grade }) => grade !== 'right');
  const isShort = check.only !== undefined || failures.some(({ grade }) => grade === 'missing');
  return (
    <>
      <Verdict standing={standingOf(words.check, check)} />
      {answers.length === 1 && isAccepted(check) && <p class="hint">{words.check.littleProof}</p>}
      {check.notes.map((note) => (
        <p key={note.code} class="note">
          {word(words.verdicts, note)}
        </p>
      ))}
      <Failures check={check} />
      {failures.some(blamesTheSearch) && (
        <>
          <h3>{words.check.leadsTitle}</h3>
          <Leads tool={tool} />
        </>
      )}
      {judge?.oneCase && answers.length > 1 && isShort && (
        <>
          <p>{words.tests.oneCaseJudge}</p>
          <CaseFiles puzzle={judge.id} />
        </>
      )}
    </>
  );
}

export function CheckPanel({ tool }: { tool: CheckTool }): JSX.Element {
  const words = useWords().check;
  const typed = tool.typed.value;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <textarea
        class="program-output"
        aria-label={words.output}
        placeholder={words.placeholder}
        spellcheck={false}
        rows={5}
        value={typed}
        onInput={({ currentTarget }) => tool.paste(currentTarget.value)}
      />
      <button type="button" onClick={() => picker.current?.click()}>
        <FolderOpen aria-hidden />
        {words.openFile}
      </button>
      <FilePicker picker={picker} onText={(text) => tool.paste(text)} />
      {!typed && tool.outputs.value.length > 0 && <p class="hint">{words.fromPaste}</p>}
      <Findings tool={tool} />
    </>
  );
}

// What a run or a hunt has found: the verdict, then the line, then the rest.
import type { JSX } from 'preact';
import { word } from '../../../catalogue';
import { wordComparison, wordEnding } from '../../../catalogue/code';
import { isAccepted, type Check } from '../../../lib/check/check';
import type { Refusal } from '../../../lib/program/common/messages';
import { compileSeconds } from '../../../lib/program/common/messages';
import { useApp, useWords } from '../parts/context';
import { Failures, standingOf } from '../tools/check-panel';
import { Verdict, type Standing } from '../tools/verdict';
import type { CodeTool } from '../../model/code/code-tool';
import type { Result } from '../../model/code/follower';
import type { Studio } from '../../model/code/studio';
import { SearchSection } from './search-section';

const mostShownCharacters = 20_000;

function Stream({
  title,
  text,
  isOpen,
}: {
  title: string;
  text: string;
  isOpen: boolean;
}): JSX.Element {
  return (
    <details class="stream" open={isOpen}>
      <summary>{title}</summary>
      <pre class="snippet" tabIndex={0} role="group" aria-label={title}>
        {text.length > mostShownCharacters ? `${text.slice(0, mostShownCharacters)}…` : text}
      </pre>
    </details>
  );
}

function Refused({
  studio,
  refusal: { remarks, lack },
}: {
  studio: Studio;
  refusal: Refusal;
}): JSX.Element {
  const words = studio.words.value;
  const [first] = remarks;
  const detail = [
    first && words.remark(first.line, first.text),
    lack && words.lacks[lack.kind](lack.name ?? ''),
  ];
  return (
    <Verdict
      standing={[
        lack ? 'warm' : 'bad',
        lack ? words.cannotRun : words.notBuilt,
        words.join(detail.map((text) => text ?? '')),
      ]}
    />
  );
}

function Hunted({ studio }: { studio: Studio }): JSX.Element | null {
  const { hints } = useWords();
  const [{ hunted: words, join }, hunted] = [studio.words.value, studio.hunted.value];
  if (!hunted) return null;
  if (hunted.kind === 'passed')
    return (
      <Verdict standing={['good', words.passed, words.passedDetail(hunted.cases, hunted.runs)]} />
    );
  return (
    <p class="hint">
      {join([
        words.found,
        hunted.origin === 'own' ? words.kept : '',
        hunted.doubt ? words[hunted.doubt] : '',
        ...hunted.hints.map((hint) => hints[hint]),
      ])}
    </p>
  );
}

function FirstDifference({ tool }: { tool: CodeTool }): JSX.Element | null {
  const { toolbox } = useApp();
  const words = { ...useWords(), code: tool.studio.words.value };
  const { comparison, focus, needsCompany } = tool.studio.follower.traced.value?.shown ?? {};
  if (!comparison) return null;
  return (
    <section
      class={focus ? 'first-difference found' : 'first-difference'}
      aria-label={words.code.difference}
      aria-live="polite"
    >
      <h3>{focus ? words.code.difference : words.code.noDifference}</h3>
      <p>
        {words.code.join([
          wordComparison(words, comparison),
          needsCompany ? words.code.needsCompany : '',
        ])}
      </p>
      {focus && (
        <div class="row">
          <button type="button" onClick={() => tool.showDifference()}>
            {words.code.show}
          </button>
          <button type="button" onClick={() => (toolbox.open.value = 'steps')}>
            {words.code.search.step}
          </button>
        </div>
      )}
    </section>
  );
}

function Notes({ check }: { check: Check }): JSX.Element {
  const { verdicts } = useWords();
  // A program that is run once for each case may earn the same note each time.
  const notes = new Set(check.notes.map((note) => word(verdicts, note)));
  return (
    <>
      {[...notes].map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <Failures check={check} />
    </>
  );
}

function RunFindings({
  tool,
  result,
}: {
  tool: CodeTool;
  result: Result & { kind: 'ran' };
}): JSX.Element {
  const { studio } = tool;
  const [words, { check: checkWords }] = [studio.words.value, useWords()];
  const { outcome, judged } = result.verdict;
  const { ending, remarks = [], overrun, milliseconds, memoryMb, errors, output } = outcome;
  // Wrong for one of the problems that fit may be right for another.
  const isDoubted = result.task.isInDoubt && !!judged && !isAccepted(judged.check);
  const check = ending === 'done' && !isDoubted ? judged?.check : undefined;
  const [first] = remarks;
  let standing: Standing = [
    '',
    words.ran,
    isDoubted ? '' : result.task.puzzle ? words.unanswered : words.unjudged,
  ];
  if (check) standing = standingOf(checkWords, check);
  if (ending !== 'done') {
    const detail = [
      wordEnding(words, result.verdict),
      first ? words.remark(first.line, first.text) : '',
    ];
    standing = [outcome.lack ? 'warm' : 'bad', words.stopped, words.join(detail)];
  }
  return (
    <>
      <Verdict standing={standing} />
      {check && isAccepted(check) && !studio.hunted.value && (
        <p class="hint">{words.littleProof}</p>
      )}
      {overrun && <p class="notice">{words.overrun(overrun)}</p>}
      <FirstDifference tool={tool} />
      {check && <Notes check={check} />}
      {!outcome.lack && <Hunted studio={studio} />}
      <Stream title={words.output} text={output || words.nothing} isOpen={!check} />
      {errors.trim() && <Stream title={words.errors} text={errors} isOpen={false} />}
      <SearchSection studio={studio} result={result} />
      {milliseconds !== undefined && memoryMb !== undefined && (
        <p class="hint">
          {words.join([
            words.usage(Math.ceil(milliseconds), Math.ceil(memoryMb)),
            words.usageNote[result.language],
          ])}
        </p>
      )}
    </>
  );
}

function Body({ tool, result }: { tool: CodeTool; result: Result }): JSX.Element {
  const { studio } = tool;
  const [words, { check }] = [studio.words.value, useWords()];
  switch (result.kind) {
    case 'unavailable':
      return (
        <p class="notice" role="alert">
          {words.unavailable}
        </p>
      );
    case 'hung':
      return <Verdict standing={['warm', words.notBuilt, words.compileHangs(compileSeconds)]} />;
    case 'refused':
      return <Refused studio={studio} refusal={result.refusal} />;
    case 'ran':
      return <RunFindings tool={tool} result={result} />;
    case 'pasted':
      if (result.isTooNew)
        return (
          <p class="notice" role="alert">
            {words.traceTooNew}
          </p>
        );
      return (
        <>
          {result.check && <Verdict standing={standingOf(check, result.check)} />}
          <FirstDifference tool={tool} />
          <SearchSection studio={studio} result={result} />
          {result.task.puzzle && !result.check && <p class="hint">{words.search.needsOutput}</p>}
        </>
      );
  }
}

export function Findings({ tool }: { tool: CodeTool }): JSX.Element {
  const { studio } = tool;
  const result = studio.result.value;
  const isStale = studio.isStale.value && !studio.progress.value && !studio.hunted.value;
  return (
    <>
      {isStale && <p class="notice">{studio.words.value.stale}</p>}
      {(result?.kind !== 'ran' || studio.isStale.value) && <Hunted studio={studio} />}
      {result && !(studio.isStale.value && studio.hunted.value) && (
        <Body tool={tool} result={result} />
      )}
    </>
  );
}

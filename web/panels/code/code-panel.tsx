import { FolderOpen, Play, SearchX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { CodeWords } from '../../../catalogue/code';
import { megabyte } from '../../../lib/engine/limits';
import { languageIn, mostSourceCharacters } from '../../../lib/text/source';
import { lookUp } from '../../../lib/words/lookup';
import { CheckBox } from '../parts/check-box';
import { useApp, useWords } from '../parts/context';
import { FilePicker } from '../parts/file-picker';
import { IconButton } from '../parts/icon-button';
import type { CodeTool } from '../../model/code/code-tool';
import { hasCompilers, type Studio } from '../../model/code/studio';
import type { Progress } from '../../code-worker/reports';
import { ProgramEditor } from './editor';
import { Findings } from './findings';

function wordProgress({ progress: words }: CodeWords, progress: Progress): string {
  if (progress.phase === 'shrinking') return words.shrinking(progress.length);
  if (!('done' in progress)) return words[progress.phase];
  const unit = progress.phase === 'fetching' ? megabyte : 1;
  return words[progress.phase](Math.round(progress.done / unit), Math.round(progress.all / unit));
}

function Working({ studio }: { studio: Studio }): JSX.Element | null {
  const [words, progress] = [studio.words.value, studio.progress.value];
  if (!progress) return null;
  return (
    <div class="working">
      <progress
        aria-label={wordProgress(words, progress)}
        {...('done' in progress && { value: progress.done, max: progress.all })}
      />
      <p>
        {wordProgress(words, progress)}{' '}
        {progress.phase === 'hunting' && (
          <span class="hint">{words.progress.patience(progress.seconds)}</span>
        )}
      </p>
      <button type="button" onClick={() => studio.cancel()}>
        {words.cancel}
      </button>
    </div>
  );
}

function Earlier({ studio }: { studio: Studio }): JSX.Element | null {
  const { programs } = studio;
  const [words, others, language] = [
    studio.words.value,
    programs.others.value,
    useApp().settings.language.value,
  ];
  if (others.length === 0) return null;
  const reopen = (menu: HTMLSelectElement): void => {
    studio.take(others.find(({ id }) => id === menu.value)?.text ?? '');
    menu.value = '';
  };
  return (
    <select
      class="earlier"
      aria-label={words.earlier}
      value=""
      onChange={({ currentTarget }) => reopen(currentTarget)}
    >
      <option value="" disabled>
        {words.earlier}
      </option>
      {others.map(({ id, text, time }) => (
        <option key={id} value={id}>
          {words.kept(
            languageIn(text) === 'python'
              ? 'Python'
              : languageIn(text) === 'cpp'
                ? 'C++'
                : `${text.trim().slice(0, 12)}…`,
            text.trim().split('\n').length,
            new Date(time).toLocaleString(language, { dateStyle: 'short', timeStyle: 'medium' }),
          )}
        </option>
      ))}
    </select>
  );
}

function Notices({ studio }: { studio: Studio }): JSX.Element {
  const words = studio.words.value;
  const [language, hasText] = [studio.language.value, !!studio.programs.text.value.trim()];
  return (
    <>
      {studio.isTooLong.value && (
        <p class="notice" role="alert">
          {words.tooLong(mostSourceCharacters)}
        </p>
      )}
      {!hasCompilers && language !== 'trace' && <p class="notice">{words.singleFile}</p>}
      {studio.isFromLink.value && <p class="notice">{words.fromLink}</p>}
      {hasText && studio.programs.isRefused.value && <p class="hint">{words.notKept}</p>}
      {language === 'other' && (
        <>
          <p class="notice">{words.otherLanguage}</p>
          <pre class="snippet">{words.traceSample}</pre>
        </>
      )}
    </>
  );
}

function WhichProblem({ studio }: { studio: Studio }): JSX.Element | null {
  const { problems } = useWords();
  const choices = studio.assignment.choices.value;
  if (choices.length === 0 || !studio.canRun.value) return null;
  return (
    <div class="notice which" role="group" aria-label={studio.words.value.whichProblem}>
      <p>{studio.words.value.whichProblem}</p>
      {choices.map((id) => (
        <button key={id} type="button" onClick={() => studio.settle(id)}>
          {lookUp(problems, id).name}
        </button>
      ))}
    </div>
  );
}

/** Whoever brings code first has not chosen the input that it would be judged on. */
function AnotherProblem({ studio }: { studio: Studio }): JSX.Element | null {
  const { input, chooser } = useApp();
  const { problems, input: words } = useWords();
  const puzzle = studio.assignment.problem.value;
  if (!puzzle || !studio.mayBeMisjudged.value || !studio.canRun.value) return null;
  const { onExample, triedAs } = studio.words.value;
  return (
    <div class="notice which">
      <p>{(input.example.value ? onExample : triedAs)(lookUp(problems, puzzle).name)}</p>
      <button type="button" onClick={() => chooser.browse()}>
        {words.another}
      </button>
    </div>
  );
}

export function CodePanel({ tool }: { tool: CodeTool }): JSX.Element {
  const { studio } = tool;
  const { problems } = useWords();
  const [words, problem, canRun] = [
    studio.words.value,
    studio.assignment.problem.value,
    studio.canRun.value,
  ];
  const picker = useRef<HTMLInputElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const { isStacked, reducedMotion } = useApp().settings;
  // On a phone the buttons are at the foot of the screen, and all that comes of them lies below.
  const begin = (work: 'run' | 'hunt'): void => {
    void studio[work]();
    if (isStacked.value)
      buttons.current?.scrollIntoView({ behavior: reducedMotion.value ? 'auto' : 'smooth' });
  };
  return (
    <>
      <ProgramEditor studio={studio} />
      <div ref={buttons} class="row">
        <button
          type="button"
          class="primary"
          title={words.runKeys}
          disabled={!canRun}
          onClick={() => begin('run')}
        >
          <Play aria-hidden />
          {words.run}
        </button>
        <button
          type="button"
          class="grow"
          disabled={
            !canRun ||
            !studio.assignment.puzzle.value ||
            studio.assignment.choices.value.length > 0 ||
            studio.language.value === 'trace'
          }
          onClick={() => begin('hunt')}
        >
          <SearchX aria-hidden />
          {words.hunt}
        </button>
        <IconButton
          icon={FolderOpen}
          label={words.openFile}
          onClick={() => picker.current?.click()}
        />
        <FilePicker picker={picker} onText={(text) => studio.take(text)} />
      </div>
      <Working studio={studio} />
      <Notices studio={studio} />
      <AnotherProblem studio={studio} />
      <WhichProblem studio={studio} />
      <Findings tool={tool} />
      <div class="row footing">
        {problem ? (
          <CheckBox
            label={words.judgeAs(lookUp(problems, problem).name)}
            checked={!!studio.assignment.puzzle.value}
            onChange={(isJudged) =>
              (studio.assignment.disowned.value = isJudged ? undefined : problem)
            }
          />
        ) : (
          <p class="hint">{words.hunted.needsProblem}</p>
        )}
        <Earlier studio={studio} />
      </div>
    </>
  );
}

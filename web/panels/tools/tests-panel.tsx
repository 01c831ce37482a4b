import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { InputSummary } from '../../../lib/judge-input';
import { mostCasesOf, type Order } from '../../../lib/generate';
import { mostSeed } from '../../../lib/engine/limits';
import { lookUp } from '../../../lib/words/lookup';
import type { TestsTool } from '../../model/tools/tests';
import { useApp, useWords } from '../parts/context';
import { CopyButton } from '../parts/copy-button';
import { DownloadButton } from '../parts/download';
import { Menu, optionsOf } from '../parts/menu';
import { NumberField, settleNumbers } from '../parts/number-field';
import { CaseFiles } from './case-files';
import { ProblemOptions } from './problem-options';

const mostSeconds = 600;

function WaysToRun({ made: { puzzle, kind, cases } }: { made: InputSummary }): JSX.Element {
  const words = useWords().tests;
  const { text, grid } = useApp().input.document.value;
  return (
    <>
      {kind.judge.oneCase && cases.length > 1 ? (
        <>
          <p>{words.oneCaseJudge}</p>
          <CaseFiles puzzle={puzzle} />
        </>
      ) : (
        <>
          <div class="row">
            <CopyButton text={text} class="grow" />
            <DownloadButton name={`${puzzle}.in`} text={text} label={words.save} />
          </div>
          <p class="hint">{words.runFile}</p>
        </>
      )}
      {/* That command knows nothing of the viewer's marks and moves. */}
      {!grid && (
        <p class="hint">
          {words.stress}
          <code class="snippet command">statewave stress --puzzle {puzzle} -- ./solution</code>
        </p>
      )}
    </>
  );
}

function Status({ tool, order }: { tool: TestsTool; order: Order }): JSX.Element | null {
  const { tests: words, problems } = useWords();
  const [progress, trouble, made] = [tool.progress.value, tool.trouble.value, tool.made.value];
  if (trouble) return <p class="bad">{words[trouble]}</p>;
  if (progress) {
    return (
      <p aria-live="off">
        {words.progress(progress.done, order.cases)}
        {order.flavour === 'heavy' && progress.best && ` · ${words.best(progress.best.states)}`}
      </p>
    );
  }
  if (!made) return null;
  return (
    <p>
      {words.made(made.cases.length, lookUp(problems, made.puzzle).name)}{' '}
      {made.cases.length === 1 && words.littleProof}
    </p>
  );
}

export function TestsPanel({ tool }: { tool: TestsTool }): JSX.Element | null {
  const { tests: words, header } = useWords();
  const [order, judge] = [tool.order.value, tool.judge.value];
  const status = useRef<HTMLDivElement>(null);
  // On a phone, what has been made lies below the form.
  useLayoutEffect(() => {
    if (tool.made.value) status.current?.scrollIntoView({ block: 'center' });
  }, [tool.made.value]);
  if (!order || !judge) return null;
  const { least, most } = judge.sides;
  const isDrawn = tool.kinds.value?.find((kind) => kind.judge.id === judge.id)?.isDrawn;
  const field = (
    name: 'side' | 'cases' | 'seconds' | 'seed',
    from: number,
    to: number,
  ): JSX.Element => (
    <NumberField
      label={name === 'side' && !isDrawn ? words.scale : words[name]}
      value={order[name]}
      least={from}
      most={to}
      onChange={(value) => tool.change({ [name]: value })}
    />
  );
  const [isMaking, made] = [!!tool.progress.value, tool.made.value];
  return (
    <>
      <Menu
        label={words.puzzle}
        value={order.puzzle}
        onChange={(puzzle) => tool.change({ puzzle })}
      >
        <ProblemOptions />
      </Menu>
      <Menu
        label={words.kind}
        value={order.flavour}
        onChange={(flavour) => tool.change({ flavour: flavour as Order['flavour'] })}
      >
        {optionsOf(
          Object.fromEntries(tool.flavours.value.map((each) => [each, words.kinds[each]])),
        )}
      </Menu>
      <p class="hint">
        {words.about[order.flavour]} {tool.casting.value && words.likeGrid}
      </p>
      {least < most && field('side', least, most)}
      {field('cases', 1, mostCasesOf(judge))}
      {order.flavour === 'heavy' && field('seconds', 1, mostSeconds)}
      {field('seed', 0, mostSeed)}
      <button
        type="button"
        class={isMaking ? '' : 'primary'}
        onClick={({ currentTarget }) => {
          if (isMaking) tool.cancel();
          else if (settleNumbers(currentTarget.parentElement)) void tool.make();
        }}
      >
        {isMaking ? header.cancel : words.make}
      </button>
      <div ref={status} role="status">
        <Status tool={tool} order={order} />
      </div>
      {made && !isMaking && !tool.trouble.value && <WaysToRun made={made} />}
    </>
  );
}

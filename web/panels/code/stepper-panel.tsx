import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { ChevronLeft, ChevronRight, ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { languageIn } from '../../../lib/text/source';
import { useApp, useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';
import { StateButton } from '../tools/mini-board';
import { studioOf } from '../../model/code/code-tool';
import type { Stepper } from '../../model/code/stepper';
import { markLines, sourceView, syntaxOf } from './source-view';

function Listing({ tool }: { tool: Stepper }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const label = studioOf(useApp()).words.value.steps.source;
  useEffect(() => {
    const doc = tool.traced.source;
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    const extensions = [
      sourceView,
      syntaxOf(languageIn(doc) ?? ''),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      attributes,
    ];
    const view = new EditorView({ parent: frame.current ?? undefined, doc, extensions });
    const stop = tool.step.subscribe((step) =>
      markLines(view, step ? [{ line: step.line, tone: 'lit' }] : []),
    );
    return () => {
      stop();
      view.destroy();
    };
  }, [tool, label]);
  return <div class="editor source" ref={frame} />;
}

export function StepperPanel({ tool }: { tool: Stepper }): JSX.Element {
  const { steps: words } = useWords();
  const forward = useRef<HTMLButtonElement>(null);
  // The button that led here has gone.
  useEffect(() => {
    if (document.activeElement === document.body) forward.current?.focus({ preventScroll: true });
  }, []);
  const [{ traced }, isFinished] = [tool, tool.isFinished.value];
  const { front = [], waiting = 0, verb, state: own } = tool.step.value ?? {};
  return (
    <>
      <div class="row">
        <IconButton icon={ChevronLeft} label={words.back} onClick={() => tool.stepBy(-1)} />
        <button
          type="button"
          ref={forward}
          class="primary grow"
          aria-disabled={isFinished}
          onClick={() => tool.stepBy(1)}
        >
          {words.forward}
          <ChevronRight aria-hidden />
        </button>
        <button type="button" aria-disabled={isFinished} onClick={() => tool.skipTurn()}>
          {words.skip}
          <ChevronsRight aria-hidden />
        </button>
      </div>
      {traced.source && <Listing tool={tool} />}
      <h3>{words.queue(waiting)}</h3>
      <div class="states small">
        {front.map((state) => (
          <StateButton
            key={state.key}
            watched={traced}
            state={state}
            difference={traced.view.paintPortrait ? undefined : state.label}
            class={verb === 'pushed' && state.key === own?.key ? 'fresh' : ''}
          />
        ))}
        {waiting > front.length && <p class="hint gap">{words.between(waiting - front.length)}</p>}
      </div>
    </>
  );
}

// The text box for a program.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { indentOnInput, indentUnit } from '@codemirror/language';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { computed, effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { mostSourceCharacters } from '../../../lib/text/source';
import type { Studio } from '../../model/code/studio';
import { markLines, sourceView, syntaxOf, type LineMark } from './source-view';

const fromModel = Annotation.define<true>();

function marksOf({ result, follower: { traced }, words }: Studio): LineMark[] {
  const found = result.value;
  const outcome = found?.kind === 'ran' ? found.verdict.outcome : undefined;
  const remarks = (found?.kind === 'refused' ? found.refusal : outcome)?.remarks ?? [];
  const comparison = found?.kind === 'ran' ? traced.value?.shown.comparison : undefined;
  const overrun = outcome?.overrun;
  return [
    ...remarks.map(({ line = 0, text }): LineMark => ({ line, tone: 'bad', text })),
    ...(comparison?.outcome === 'differs'
      ? [{ line: comparison.difference.line, tone: 'bad' } as const]
      : []),
    ...(overrun
      ? [{ line: overrun.line, tone: 'warm', text: words.value.overrun(overrun) } as const]
      : []),
  ];
}

function mount(parent: HTMLElement, studio: Studio): () => void {
  const [manner, past] = [new Compartment(), new Compartment()];
  const run = (): boolean => (void studio.run(), true);
  const view = new EditorView({
    parent,
    extensions: [
      sourceView,
      past.of(history()),
      indentOnInput(),
      indentUnit.of('    '),
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      manner.of([]),
      EditorView.domEventHandlers({
        // What takes the place of all the text is another program.
        paste({ clipboardData }, { state }) {
          const { from, to } = state.selection.main;
          const isAll = !(state.sliceDoc(0, from) + state.sliceDoc(to)).trim();
          if (isAll) studio.take(clipboardData?.getData('text/plain') ?? '');
          return isAll;
        },
      }),
      EditorState.changeFilter.of(
        ({ newDoc }) => newDoc.length <= mostSourceCharacters || studio.admits(newDoc.toString()),
      ),
      EditorView.updateListener.of(({ docChanged, transactions, state, startState }) => {
        if (!docChanged || transactions.some((each) => each.annotation(fromModel))) return;
        // What is wiped out at a stroke stays among the earlier programs.
        studio.keep(
          state.doc.toString(),
          state.doc.length < startState.doc.length / 2 - 20 ? 'add' : 'change',
        );
      }),
    ],
  });
  const marks = computed(() => marksOf(studio));
  const stops = [
    studio.programs.text.subscribe((text) => {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: fromModel.of(true),
        effects: past.reconfigure([]),
        filter: false,
      });
      // To undo into another program would write over this one.
      view.dispatch({ effects: past.reconfigure(history()) });
    }),
    effect(() => {
      const words = studio.words.value;
      const attributes = EditorView.contentAttributes.of({
        'aria-label': words.program,
        tabindex: '0',
      });
      view.dispatch({
        effects: manner.reconfigure([
          attributes,
          placeholder(words.placeholder),
          syntaxOf(studio.language.value),
        ]),
      });
    }),
    // Lines that were counted in an older source would be the wrong ones.
    marks.subscribe((all) => markLines(view, studio.isStale.peek() ? [] : all)),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

export function ProgramEditor({ studio }: { studio: Studio }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => (frame.current ? mount(frame.current, studio) : undefined), [studio]);
  return <div class="editor source" ref={frame} />;
}

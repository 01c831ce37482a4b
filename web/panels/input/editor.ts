// The text box for judge input. CodeMirror lays out only the lines in view, which keeps 16 MB of
// text responsive. It is loaded apart from the rest, so that the board need not wait for it.
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { Compartment } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { effect } from '@preact/signals';
import type { App } from '../../model/app';
import { fromModel, sendingChanges, type Agreed } from './editor-changes';
import { markings, markingsOf, setMarkings } from './editor-markings';
import { reveal, revealing } from './editor-reveal';

export interface Editor {
  /** Puts the cursor there, in view. */
  goTo(offset: number): void;
  unmount(): void;
}

export function mountEditor(parent: HTMLElement, app: App): Editor {
  const wording = new Compartment();
  const agreed: Agreed = { text: '', wasTyped: false };
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      history({ minDepth: 20 }),
      keymap.of([...standardKeymap, ...historyKeymap]),
      wording.of([]),
      markings,
      revealing,
      sendingChanges(app, agreed),
    ],
  });

  let marked: object | undefined;
  const stops = [
    effect(() => {
      const { text } = app.document.value;
      if (text === agreed.text) return;
      Object.assign(agreed, { text, wasTyped: false });
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        selection: { anchor: 0 },
        annotations: fromModel.of(true),
        filter: false,
      });
    }),
    effect(() => {
      if (app.workspace.isStale.value) return;
      const marks = markingsOf(app);
      const source = app.workspace.answered.value;
      // New input shows its fault, and a case that is chosen shows itself.
      const fault = source !== marked && !agreed.wasTyped ? marks.fault : undefined;
      const wanted = fault ?? (view.hasFocus ? undefined : (marks.watched?.begin ?? marks.fault));
      marked = source;
      view.dispatch({ effects: setMarkings.of(marks) });
      if (wanted !== undefined) view.dispatch({ effects: reveal(view, wanted) });
    }),
    effect(() => {
      const words = app.settings.words.value.input;
      const attributes = EditorView.contentAttributes.of({
        'aria-label': words.title,
        tabindex: '0',
      });
      view.dispatch({ effects: wording.reconfigure([attributes, placeholder(words.placeholder)]) });
    }),
  ];
  return {
    goTo(offset) {
      const anchor = Math.min(offset, view.state.doc.length);
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      });
      view.focus();
    },
    unmount() {
      for (const stop of stops) stop();
      view.destroy();
    },
  };
}

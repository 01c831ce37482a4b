// The text box for judge input. CodeMirror lays out only the lines in view, which keeps 16 MB of
// text responsive. It is loaded apart from the rest, so that the board need not wait for it.
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, lineNumbers, placeholder, type ViewUpdate } from '@codemirror/view';
import { computed, effect } from '@preact/signals';
import { mostInputBytes } from '../../../lib/text/decode';
import { fragmentIn } from '../../links/recognise';
import type { App } from '../../model/app';
import { markings, markingsOf, setMarkings } from './editor-markings';

/** Marks a change that came from the model, and so need not go back to it. */
const fromModel = Annotation.define<true>();

// More than this at once was not typed: it is new input, and plays from the start.
const longestTyping = 8;

function sendChange(app: App, { changes, state }: ViewUpdate, text: string): void {
  let inserted = 0;
  changes.iterChanges((_fromA, _toA, from, to) => (inserted += to - from));
  const summary = app.workspace.summary.value;
  if (inserted > longestTyping) {
    app.open(text, inserted === text.length ? '' : app.document.value.puzzle);
  } else {
    const cursor = changes.invertedDesc.mapPos(state.selection.main.head);
    const touched = summary?.cases.findIndex(({ end }) => cursor <= end) ?? 0;
    app.edit({ text }, touched < 0 ? summary?.cases.length : touched);
  }
}

function pasting(app: App): Extension {
  return EditorView.domEventHandlers({
    paste(event) {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (!app.admits(text)) return true;
      // Nobody means to paste their case into the middle of an example, or of someone else's.
      if (app.showsOwn || text.length <= longestTyping) return false;
      app.open(text);
      return true;
    },
  });
}

/** A link is opened, and never becomes part of the text. */
function followingLinks(app: App): Extension {
  return EditorState.changeFilter.of(({ changes }) => {
    let inserted = '';
    changes.iterChanges((_fromA, _toA, _from, _to, text) => (inserted += text.toString()));
    const fragment = fragmentIn(inserted);
    if (fragment) void app.openLink(fragment);
    return !fragment;
  });
}

/** Unlike CodeMirror's own scrolling, this leaves the page where it is. */
function reveal({ scrollDOM, state, defaultLineHeight }: EditorView, offset: number): void {
  const top = (state.doc.lineAt(Math.min(offset, state.doc.length)).number - 1) * defaultLineHeight;
  requestAnimationFrame(() => {
    const above = top - scrollDOM.scrollTop;
    if (above < 0 || above > scrollDOM.clientHeight / 2)
      scrollDOM.scrollTop = top - defaultLineHeight;
  });
}

export function mountEditor(parent: HTMLElement, app: App): () => void {
  const wording = new Compartment();
  const keys = new Compartment();
  let shown = '';
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      keys.of([]),
      wording.of([]),
      markings,
      pasting(app),
      followingLinks(app),
      EditorState.changeFilter.of(
        ({ newDoc }) => newDoc.length <= mostInputBytes || app.admits(newDoc.toString()),
      ),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged || update.transactions.some((each) => each.annotation(fromModel))) {
          return;
        }
        shown = update.state.doc.toString();
        sendChange(app, update, shown);
      }),
    ],
  });

  const addKeys = async (): Promise<void> => {
    const { editingKeys } = await import('./editor-keys');
    view.dispatch({ effects: keys.reconfigure(editingKeys) });
  };
  for (const type of ['pointerenter', 'focusin']) {
    parent.addEventListener(type, () => void addKeys(), { once: true });
  }

  const stops = [
    // A paste over the viewer's own input must be possible to undo.
    computed(() => !!app.ownDocument.value).subscribe((hasOwn) => hasOwn && void addKeys()),
    effect(() => {
      const { text } = app.document.value;
      if (text === shown) return;
      shown = text;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        selection: { anchor: 0 },
        annotations: fromModel.of(true),
        filter: false,
      });
    }),
    effect(() => {
      const marks = markingsOf(app);
      view.dispatch({ effects: setMarkings.of(marks) });
      if (!view.hasFocus) reveal(view, marks.fault ?? marks.watched?.begin ?? 0);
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
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

// What a change in the editor means: new input, a change to the input on show, or a link.
import { Annotation, EditorState, type Extension } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { mostInputBytes } from '../../../lib/text/decode';
import { isProgram } from '../../../lib/text/source';
import { mayName } from '../../finder/naming';
import { fragmentsIn } from '../../links/recognise';
import type { App } from '../../model/app';

/** Marks a change that came from the model, and so need not go back to it. */
export const fromModel = Annotation.define<true>();

// More than this at once was not typed.
const longestTyping = 8;

const isTyped = (text: string): boolean =>
  text.length <= longestTyping && !/\S\s*\n\s*\S/.test(text);

/** Returns whether it was typing. */
function send(app: App, { changes, startState }: ViewUpdate, text: string): boolean {
  let [inserted, removed, start] = ['', 0, Infinity];
  changes.iterChanges((from, to, _newFrom, _newTo, part) => {
    inserted += part.toString();
    removed += to - from;
    start = Math.min(start, from);
  });
  if (!isTyped(inserted) && inserted.trim() === text.trim()) {
    app.add({ text, puzzle: '' });
    return false;
  }
  // What is wiped out at a stroke can still be found among the recent inputs.
  if (removed > Math.max(1, startState.doc.length / 2)) app.recent.seal();
  const { cases = [] } = app.workspace.summary.value ?? {};
  const touched = cases.findIndex(({ end }) => start <= end);
  // What was said of a grid's marks does not outlast the whole text.
  app.edit(
    text.trim().length > 1 ? { text } : { text, grid: undefined },
    touched < 0 ? cases.length : touched,
  );
  return isTyped(inserted);
}

/** Nobody means to paste their case into the middle of an example, or of someone else's. */
function replacesAll(app: App, { selection }: EditorState, text: string): boolean {
  const isOwn = app.entry !== undefined && !app.document.value.isMade;
  return !isOwn && selection.main.empty && !isTyped(text);
}

/** The name of a problem picks it, and leaves the text alone. Returns whether this may be one. */
function takesAsName(app: App, view: EditorView, text: string): boolean {
  if (!mayName(text) || fragmentsIn(text)) return false;
  void app.pickNamed(text).then((isName) => {
    if (!isName) view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.paste' });
  });
  return true;
}

const pasting = (app: App): Extension => [
  EditorView.domEventHandlers({
    paste(event, view) {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (!app.admits(text)) return true;
      if (!isProgram(text) && !replacesAll(app, view.state, text))
        return takesAsName(app, view, text);
      app.open(text);
      return true;
    },
  }),
  // A phone's keyboard pastes as though it typed.
  EditorView.inputHandler.of(
    (view, _from, _to, text) => !view.composing && !isTyped(text) && takesAsName(app, view, text),
  ),
];

/** A link or a program is opened, and never becomes part of the text. */
function followingLinks(app: App): Extension {
  return EditorState.changeFilter.of(({ changes }) => {
    let inserted = '';
    changes.iterChanges((_fromA, _toA, _from, _to, text) => (inserted += text.toString()));
    const fragments = fragmentsIn(inserted);
    if (!fragments && !isProgram(inserted)) return true;
    app.open(inserted);
    return false;
  });
}

/** What the editor and the model both hold, and whether it came by typing. */
export interface Agreed {
  text: string;
  wasTyped: boolean;
}

export const sendingChanges = (app: App, agreed: Agreed): Extension => [
  pasting(app),
  followingLinks(app),
  EditorState.changeFilter.of(
    ({ newDoc }) => newDoc.length <= mostInputBytes || app.admits(newDoc.toString()),
  ),
  EditorView.updateListener.of((update) => {
    if (!update.docChanged || update.transactions.some((each) => each.annotation(fromModel)))
      return;
    agreed.text = update.state.doc.toString();
    agreed.wasTyped = send(app, update, agreed.text);
  }),
];

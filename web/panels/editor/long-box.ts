// CodeMirror, for long input. It lays out only the lines in view, which keeps 16 MB responsive.
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import {
  Annotation,
  Compartment,
  EditorState,
  type ChangeSet,
  type Extension,
} from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { mostInputBytes } from '../../../lib/text/decode';
import { isTyped, type Change, type Typing } from '../../model/typing';
import type { Box, Markings } from './box';
import { markings, setMarkings } from './long-markings';
import { reveal, revealing } from './long-reveal';

/** Marks a change that came from the model, and so need not go back to it. */
const fromModel = Annotation.define<true>();

function asOne(changes: ChangeSet): Change {
  const change = { start: Infinity, removed: 0, inserted: '' };
  changes.iterChanges((from, to, _newFrom, _newTo, part) => {
    change.start = Math.min(change.start, from);
    change.removed += to - from;
    change.inserted += part.toString();
  });
  return change;
}

const sendingTo = (typing: Typing): Extension => [
  EditorView.domEventHandlers({
    paste: ({ clipboardData }, { state }) =>
      typing.takesPaste(clipboardData?.getData('text/plain') ?? '', !state.selection.main.empty),
  }),
  // A phone's keyboard pastes as though it typed.
  EditorView.inputHandler.of(
    (view, _from, _to, text) => !view.composing && !isTyped(text) && typing.takesName(text),
  ),
  EditorState.changeFilter.of(
    ({ changes, newDoc }) =>
      !typing.opens(asOne(changes).inserted) &&
      (newDoc.length <= mostInputBytes || typing.admits(newDoc.toString())),
  ),
  EditorView.updateListener.of(({ docChanged, transactions, state, changes }) => {
    if (docChanged && !transactions.some((each) => each.annotation(fromModel)))
      typing.send(state.doc.toString(), asOne(changes));
  }),
];

export class LongBox implements Box {
  private readonly view: EditorView;
  private readonly wording = new Compartment();

  /** An undo brings back the `earlier` text. */
  constructor(parent: HTMLElement, typing: Typing, earlier = typing.text) {
    this.view = new EditorView({
      parent,
      doc: earlier,
      extensions: [
        lineNumbers(),
        history({ minDepth: 20 }),
        keymap.of([...standardKeymap, ...historyKeymap]),
        this.wording.of([]),
        markings,
        revealing,
        sendingTo(typing),
      ],
    });
    if (earlier !== typing.text) this.show(typing.text);
  }

  hasFocus(): boolean {
    return this.view.hasFocus;
  }

  show(text: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: fromModel.of(true),
      filter: false,
    });
  }

  insert(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), { userEvent: 'input.paste' });
  }

  mark(marks: Markings): void {
    this.view.dispatch({ effects: setMarkings.of(marks) });
  }

  word(words: { title: string; placeholder: string }): void {
    const named = EditorView.contentAttributes.of({ 'aria-label': words.title, tabindex: '0' });
    this.view.dispatch({
      effects: this.wording.reconfigure([named, placeholder(words.placeholder)]),
    });
  }

  reveal(offset: number): void {
    this.view.dispatch({ effects: reveal(this.view, offset) });
  }

  goTo(offset: number, end = offset): void {
    const { length } = this.view.state.doc;
    const anchor = Math.min(offset, length);
    this.view.dispatch({
      selection: { anchor, head: Math.min(end, length) },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }

  remove(): void {
    this.view.destroy();
  }
}

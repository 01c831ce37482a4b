// Source with its syntax coloured, and its lines marked.
import { cpp } from '@codemirror/lang-cpp';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers, WidgetType } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export interface LineMark {
  line: number;
  tone: 'bad' | 'warm' | 'lit';
  /** Written under the line. */
  text?: string;
}

class Remark extends WidgetType {
  constructor(private readonly mark: LineMark) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('p'), {
      className: `remark ${this.mark.tone}`,
      textContent: this.mark.text,
    });
  }
}

function decorationsOf(marks: LineMark[], { doc }: EditorState) {
  const ranges = marks
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .flatMap((mark) => {
      const { from, to } = doc.line(mark.line);
      const remark = mark.text
        ? [Decoration.widget({ widget: new Remark(mark), block: true, side: 1 }).range(to)]
        : [];
      return [Decoration.line({ class: `marked ${mark.tone}` }).range(from), ...remark];
    });
  return Decoration.set(ranges, true);
}

const setMarks = StateEffect.define<LineMark[]>();

// The marks move with their lines as the source is edited.
const marking = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes, state }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    return marks ? decorationsOf(marks, state) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: 'var(--accent)' },
  { tag: [tags.string, tags.character], color: 'var(--good)' },
  { tag: [tags.number, tags.bool], color: 'var(--warm)' },
  { tag: tags.comment, color: 'var(--soft-ink)', fontStyle: 'italic' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '650' },
]);

export const sourceView: Extension = [
  lineNumbers(),
  EditorView.lineWrapping,
  syntaxHighlighting(colours),
  marking,
];

export const syntaxOf = (language: string): Extension =>
  language === 'python' ? python() : language === 'trace' ? [] : cpp();

/** Scrolls only the source, and never the panel or the page round it. */
function revealLine(view: EditorView, line: number): void {
  if (line < 1 || line > view.state.doc.lines) return;
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom + 24 > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  });
}

export function markLines(view: EditorView, marks: LineMark[]): void {
  view.dispatch({ effects: setMarks.of(marks) });
  revealLine(view, marks[0]?.line ?? 0);
}

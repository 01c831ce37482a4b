// The markings, as CodeMirror's decorations.
import { StateEffect, StateField, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Markings } from './box';

const watchedLine = Decoration.line({ class: 'watched-line' });
const faultyLine = Decoration.line({ class: 'faulty-line' });
const faultyCharacter = Decoration.mark({ class: 'faulty-character' });

function decorate(doc: Text, { watched, fault }: Markings): DecorationSet {
  const lineAt = (offset: number) => doc.lineAt(Math.min(offset, doc.length));
  const ranges: Range<Decoration>[] = [];
  if (watched) {
    for (let line = lineAt(watched.begin).number; line <= lineAt(watched.end).number; line++) {
      ranges.push(watchedLine.range(doc.line(line).from));
    }
  }
  if (fault !== undefined) {
    const line = lineAt(fault);
    ranges.push(faultyLine.range(line.from));
    if (fault < line.to) ranges.push(faultyCharacter.range(fault, fault + 1));
  }
  return Decoration.set(ranges, true);
}

export const setMarkings = StateEffect.define<Markings>();

export const markings = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, changes, newDoc }) {
    const effect = effects.find((each) => each.is(setMarkings));
    return effect ? decorate(newDoc, effect.value) : decorations.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

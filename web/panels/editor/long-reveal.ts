// Brings a place into the editor's view. Unlike CodeMirror's own scrolling, it leaves the page alone.
import type { StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

// CodeMirror never asks for this itself, so it marks the requests that are made here.
const ownAlignment = 'end';

export const reveal = ({ state }: EditorView, offset: number): StateEffect<unknown> =>
  EditorView.scrollIntoView(Math.min(offset, state.doc.length), { x: ownAlignment });

export const revealing = EditorView.scrollHandler.of((view, { head }, { x }) => {
  if (x !== ownAlignment) return false;
  const { scrollDOM } = view;
  // At once, or a far line is no longer laid out by the time that it is measured.
  const down = view.lineBlockAt(head).top - scrollDOM.scrollTop;
  const height = scrollDOM.clientHeight;
  if (down < 0 || down > height / 2) scrollDOM.scrollTop += down - height / 5;
  view.requestMeasure({
    read: () => [view.coordsAtPos(head), scrollDOM.getBoundingClientRect()] as const,
    write([place, box]) {
      if (!place) return;
      const across = place.left - box.left;
      if (across < box.width / 5 || across > 0.9 * box.width)
        scrollDOM.scrollLeft += across - box.width / 2;
    },
  });
  return true;
});

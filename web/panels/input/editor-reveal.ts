// Brings a place into the editor's view. Unlike CodeMirror's own scrolling, it leaves the page alone.
import type { StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

// CodeMirror never asks for this itself, so it marks the requests that are made here.
const ownAlignment = 'end';

export const reveal = ({ state }: EditorView, offset: number): StateEffect<unknown> =>
  EditorView.scrollIntoView(Math.min(offset, state.doc.length), { x: ownAlignment });

export const revealing = EditorView.scrollHandler.of((view, { head }, { x }) => {
  if (x !== ownAlignment) return false;
  // The place is laid out by now, but may be measured only once this update is over.
  view.requestMeasure({
    read: () => [view.coordsAtPos(head), view.scrollDOM.getBoundingClientRect()] as const,
    write([place, box]) {
      if (!place) return;
      const [down, across] = [place.top - box.top, place.left - box.left];
      if (down < 0 || down > box.height / 2) view.scrollDOM.scrollTop += down - box.height / 5;
      if (across < box.width / 5 || across > 0.9 * box.width)
        view.scrollDOM.scrollLeft += across - box.width / 2;
    },
  });
  return true;
});

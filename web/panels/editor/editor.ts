// The editor of judge input. It begins as a textarea, and fetches CodeMirror for the first long text.
import { effect, signal, untracked } from '@preact/signals';
import type { App } from '../../model/app';
import { Typing } from '../../model/typing';
import type { Box, Markings } from './box';
import { ShortBox } from './short-box';

export interface Editor {
  /** Puts the cursor there, in view. */
  goTo(offset: number): void;
  unmount(): void;
}

function markingsOf({ workspace, watched }: App): Markings {
  const { cases = [], fault } = workspace.summary.value ?? {};
  return {
    watched: cases.length > 1 && watched ? cases[watched.index] : undefined,
    // Text that is like no problem's is not wrong in any one place.
    fault: workspace.problem.value ? fault?.position?.offset : undefined,
  };
}

export function mountEditor(parent: HTMLElement, app: App): Editor {
  const typing = new Typing(app, (text) => box.peek().insert(text));
  const short = new ShortBox(parent, typing, () => void outgrow());
  const box = signal<Box>(short);
  let isMounted = true;
  let marked: object | undefined;

  async function outgrow(): Promise<void> {
    const fetched = await import('./long-box').catch(() => undefined);
    if (!isMounted || box.peek() !== short || !short.isOutgrown) return;
    if (!fetched) {
      short.holdAnyLength();
      return;
    }
    const long = new fetched.LongBox(parent, typing, short.history.earlierText);
    if (short.hasFocus()) long.goTo(...short.selection);
    short.remove();
    marked = undefined;
    box.value = long;
  }

  const stops = [
    effect(() => {
      const { text } = app.input.document.value;
      if (text === typing.text) return;
      untracked(() => box.value.show(text));
      typing.receive(text);
    }),
    effect(() => {
      if (app.workspace.isStale.value) return;
      const marks = markingsOf(app);
      const source = app.workspace.answered.value;
      // New input shows its fault, and a case that is chosen shows itself.
      const fault = source !== marked && !typing.wasTyped ? marks.fault : undefined;
      const wanted =
        fault ?? (box.value.hasFocus() ? undefined : (marks.watched?.begin ?? marks.fault));
      marked = source;
      box.value.mark(marks);
      if (wanted !== undefined) box.value.reveal(wanted);
    }),
    app.input.awaitsPaste.subscribe((awaits) => {
      if (awaits) box.peek().goTo(0, typing.text.length);
    }),
    effect(() => box.value.word(app.settings.words.value.input)),
  ];
  return {
    goTo: (offset) => box.peek().goTo(offset),
    unmount() {
      isMounted = false;
      for (const stop of stops) stop();
      box.peek().remove();
    },
  };
}

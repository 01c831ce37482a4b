// The two things that a viewer can bring. A phone has no Ctrl-V, and its editors lie out of sight.
import { ClipboardPaste, Code } from 'lucide-preact';
import type { JSX } from 'preact';
import { isTrace, languageIn } from '../../lib/text/source';
import type { App } from '../model/app';
import { useApp, useWords } from './parts/context';

/** Empty where the viewer refuses it, or the browser has none to give, as on a plain http:// host. */
async function clipboardText(): Promise<string> {
  try {
    // eslint-disable-next-line tscompat/tscompat -- Its absence is caught.
    return await navigator.clipboard.readText();
  } catch {
    return '';
  }
}

/** Nothing where something newer has come while the browser asked for permission. */
async function timelyText({ input }: App): Promise<string | undefined> {
  const isLatest = input.watchRequests();
  const waiting = new AbortController();
  addEventListener('paste', () => waiting.abort(), { capture: true, signal: waiting.signal });
  const text = await clipboardText();
  const isTimely = isLatest() && !waiting.signal.aborted;
  waiting.abort();
  return isTimely ? text : undefined;
}

async function pasteInput(app: App): Promise<void> {
  const text = await timelyText(app);
  if (text === undefined) return;
  if (text.trim()) {
    app.open(text);
    return;
  }
  app.toolbox.open.value = undefined;
  app.input.awaitsPaste.value = false;
  // Once no tool hides the editor.
  requestAnimationFrame(() => (app.input.awaitsPaste.value = true));
}

/** Its code may still be on the way. */
function focusCodeEditor(app: App): void {
  if (app.toolbox.open.value !== 'code') return;
  const editor = document.querySelector<HTMLElement>('.editor.source [contenteditable=true]');
  if (editor) editor.focus();
  else requestAnimationFrame(() => focusCodeEditor(app));
}

async function pasteCode(app: App): Promise<void> {
  const { toolbox } = app;
  toolbox.open.value = 'code';
  const text = await timelyText(app);
  if (text === undefined) return;
  if (languageIn(text) || isTrace(text)) toolbox.hand(text);
  else focusCodeEditor(app);
}

export function PasteButtons(): JSX.Element {
  const app = useApp();
  const words = useWords().header;
  return (
    <>
      <button type="button" title={words.pasteInputHint} onClick={() => void pasteInput(app)}>
        <ClipboardPaste aria-hidden />
        {words.pasteInput}
      </button>
      <button type="button" title={words.pasteCodeHint} onClick={() => void pasteCode(app)}>
        <Code aria-hidden />
        {words.pasteCode}
      </button>
    </>
  );
}

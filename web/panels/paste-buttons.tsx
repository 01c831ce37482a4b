// The two things that a viewer can bring. A phone has no Ctrl-V, and its editors lie out of sight.
import { ClipboardPaste, Code } from 'lucide-preact';
import type { JSX } from 'preact';
import { isProgram } from '../../lib/text/source';
import type { App } from '../model/app';
import { blank } from '../model/document';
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

async function pasteInput(app: App): Promise<void> {
  const text = await clipboardText();
  if (text.trim()) {
    app.open(text);
    return;
  }
  // An empty editor says what to do.
  app.toolbox.open.value = undefined;
  app.input.add(blank);
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('.input-panel :is(textarea, [role=textbox])')?.focus(),
  );
}

async function pasteCode({ toolbox }: App): Promise<void> {
  toolbox.open.value = 'code';
  const text = await clipboardText();
  if (isProgram(text)) toolbox.hand(text);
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

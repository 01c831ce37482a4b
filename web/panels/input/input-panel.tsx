import { FolderOpen, History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mountEditor, type Editor } from '../editor/editor';
import { useApp, useWords } from '../parts/context';
import { FilePicker } from '../parts/file-picker';
import { IconButton } from '../parts/icon-button';
import { Alerts } from './alerts';

export function InputPanel(): JSX.Element {
  const app = useApp();
  const { input: words, recent } = useWords();
  const frame = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const editor = useRef<Editor | null>(null);

  useLayoutEffect(() => {
    editor.current = frame.current && mountEditor(frame.current, app);
    return () => editor.current?.unmount();
  }, [app]);

  return (
    <section class="input-panel">
      <div class="heading">
        <h2>{words.title}</h2>
        <IconButton
          icon={History}
          label={recent.title}
          onClick={() => (app.dialog.value = 'recent')}
        />
        <IconButton
          icon={FolderOpen}
          label={words.openFile}
          onClick={() => picker.current?.click()}
        />
        <FilePicker picker={picker} onText={(text) => app.open(text)} />
      </div>
      <div class="editor" ref={frame} />
      {app.input.awaitsPaste.value && (
        <p class="hint" role="status">
          {words.pasteNow}
        </p>
      )}
      <Alerts goTo={(offset) => editor.current?.goTo(offset)} />
      {app.recent.isRefused.value && app.input.entry && <p class="hint">{recent.refused}</p>}
    </section>
  );
}

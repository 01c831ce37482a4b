import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useApp, useWords } from '../context';
import { IconButton } from '../parts/icon-button';
import { Alerts } from './alerts';

export function InputPanel(): JSX.Element {
  const app = useApp();
  const words = useWords().input;
  const editor = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const mounted = import('./editor').then(
      ({ mountEditor }) => editor.current && mountEditor(editor.current, app),
    );
    return () => void mounted.then((unmount) => unmount?.());
  }, [app]);

  return (
    <section class="input-panel">
      <div class="heading">
        <h2>{words.title}</h2>
        <IconButton
          icon={FolderOpen}
          label={words.openFile}
          onClick={() => picker.current?.click()}
        />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void app.openFile(file);
            // So that the same file can be opened again once it has been mended.
            currentTarget.value = '';
          }}
        />
      </div>
      <div class="editor" ref={editor} />
      <Alerts />
    </section>
  );
}

import type { JSX, RefObject } from 'preact';
import { useApp } from './context';

interface Props {
  /** A click on it opens the browser's dialog. */
  picker: RefObject<HTMLInputElement | null>;
  onText: (text: string) => void;
}

export function FilePicker({ picker, onText }: Props): JSX.Element {
  const app = useApp();
  const read = async (files: File[]): Promise<void> => {
    const text = await app.input.readFiles(files);
    if (text !== undefined) onText(text);
  };
  return (
    <input
      ref={picker}
      type="file"
      multiple
      hidden
      onChange={({ currentTarget }) => {
        void read(Array.from(currentTarget.files ?? []));
        // So that the same file can be opened again once it has been mended.
        currentTarget.value = '';
      }}
    />
  );
}

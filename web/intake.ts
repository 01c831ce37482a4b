// Input that is pasted or dropped anywhere on the page.
import { fragmentIn } from './links/recognise';
import type { App } from './model/app';

export function isTyping(event: Event): boolean {
  return event
    .composedPath()
    .some(
      (node) =>
        node instanceof HTMLElement &&
        (node.isContentEditable ||
          node.matches('textarea, input:is([type=text], [type=number], [type=url])')),
    );
}

export function acceptInput(app: App): void {
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || isTyping(event)) return;
    const tool = app.toolbox.active.value;
    if (tool?.paste && !fragmentIn(text)) tool.paste(text);
    else app.open(text);
  });

  // In the capture phase, or the editor would insert a dropped file at its cursor.
  const onFile = (type: 'dragover' | 'drop', handle?: (file: File) => void): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      const [file] = event.dataTransfer.files;
      if (file) handle?.(file);
    };
    document.addEventListener(type, listener, { capture: true });
  };
  onFile('dragover');
  onFile('drop', (file) => void app.openFile(file));
}

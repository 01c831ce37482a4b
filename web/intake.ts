// Text that is pasted, and files that are dropped, anywhere on the page.
import { isProgram } from '../lib/text/source';
import { isTyping } from './keyboard/focused-control';
import { fragmentsIn } from './links/recognise';
import type { App } from './model/app';

export function acceptInput(app: App): void {
  function receive(text: string): void {
    const tool = app.toolbox.active.value;
    if (tool?.paste && !fragmentsIn(text) && !isProgram(text)) tool.paste(text);
    else app.open(text);
  }

  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (text && !isTyping(event)) receive(text);
  });

  async function onDrop({ dataTransfer, target }: DragEvent): Promise<void> {
    const isOnInput = target instanceof Element && !!target.closest('.input-panel');
    const text = await app.input.readFiles(Array.from(dataTransfer?.files ?? []));
    if (text === undefined) return;
    if (isOnInput) app.open(text);
    else receive(text);
  }

  // In the capture phase, or the editor would insert a dropped file at its cursor.
  for (const type of ['dragover', 'drop'] as const) {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === 'drop') void onDrop(event);
    };
    document.addEventListener(type, listener, { capture: true });
  }
}

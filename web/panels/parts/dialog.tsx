import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useWords } from './context';
import { IconButton } from './icon-button';
import { settleNumbers } from './number-field';

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. It stays open over a number that it refuses. */
export function Dialog({ title, class: style, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = (event?: Event): void => {
    event?.preventDefault();
    if (settleNumbers(dialog.current)) dialog.current?.close();
  };
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={style}
      aria-labelledby={titleId}
      onClose={onClose}
      onCancel={close}
      // Chrome lets only every other `cancel` be refused.
      onKeyDown={(event) => {
        if (event.key === 'Escape' && !event.isComposing) close(event);
      }}
      onMouseDown={(event) => {
        if (event.target === dialog.current) close(event);
      }}
    >
      <div class="dialog-body">
        <div class="heading">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={useWords().header.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

// The frame that all three views give their canvas, for the keyboard and for screen readers.
import type { ComponentChildren, ComponentProps, JSX, RefObject } from 'preact';
import { useId } from 'preact/hooks';
import { useApp, useWords } from '../parts/context';

interface Props extends Omit<ComponentProps<'canvas'>, 'title'> {
  canvas: RefObject<HTMLCanvasElement | null>;
  name: string;
  /** After the name, for one of two searches. */
  title: string | undefined;
  help: string;
}

export function PaneCanvas({ canvas, name, title, help, ...rest }: Props): JSX.Element {
  const { input } = useWords();
  const helpId = useId();
  return (
    <>
      <canvas
        ref={canvas}
        role="img"
        tabIndex={0}
        aria-label={title ? input.lead(name) + title : name}
        aria-describedby={helpId}
        {...rest}
      />
      <p id={helpId} hidden>
        {help}
      </p>
    </>
  );
}

/** Reads a tip out, unless playback would change it at every layer. */
export function Announced({ children }: { children: ComponentChildren }): JSX.Element {
  return <div aria-live={useApp().playback.playing.value ? 'off' : 'polite'}>{children}</div>;
}

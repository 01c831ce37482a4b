import { TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { wordFault } from '../../../catalogue';
import type { InputFault } from '../../../lib/judge-input';
import { useApp, useWords } from '../parts/context';
import { IconButton } from '../parts/icon-button';

interface AlertProps {
  children: ComponentChildren;
  onClick?: () => void;
  onClose?: () => void;
}

export function Alert({ children, onClick, onClose }: AlertProps): JSX.Element {
  const { isEmbedded } = useApp();
  const label = useWords().header.close;
  const box = useRef<HTMLDivElement>(null);
  // On a phone it lies below the board, out of sight.
  useEffect(() => {
    if (!isEmbedded) box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={box} role="alert" class="alert" onClick={onClick}>
      <TriangleAlert aria-hidden />
      <div>{children}</div>
      {onClose && <IconButton icon={X} label={label} onClick={onClose} />}
    </div>
  );
}

export interface Going {
  /** Where there is an editor to go to. */
  goTo?: (offset: number) => void;
}

interface FaultProps extends Going {
  fault: InputFault;
  children?: ComponentChildren;
}

export function FaultAlert({
  fault: { cause, position },
  goTo,
  children,
}: FaultProps): JSX.Element {
  const { input: words, ...catalogue } = useWords();
  const place = words.lead(position ? words.at(position.line, position.column) : words.unread);
  // The button is for the keyboard. Its click reaches the alert, like any other.
  const onClick = goTo && position && ((): void => goTo(position.offset));
  return (
    <Alert onClick={onClick}>
      <p>
        {onClick ? (
          <button type="button" class="place">
            {place}
          </button>
        ) : (
          <strong>{place}</strong>
        )}
        {wordFault(catalogue, cause)}
      </p>
      {children}
    </Alert>
  );
}

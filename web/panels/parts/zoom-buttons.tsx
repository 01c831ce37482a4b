import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useWords } from './context';
import { IconButton } from './icon-button';

interface Props {
  onZoom: (factor: number) => void;
  onFit: () => void;
  children?: ComponentChildren;
}

export function ZoomButtons({ onZoom, onFit, children }: Props): JSX.Element {
  const words = useWords().zoom;
  return (
    <div class="zoom-buttons">
      <IconButton icon={ZoomIn} label={words.in} onClick={() => onZoom(2)} />
      <IconButton icon={ZoomOut} label={words.out} onClick={() => onZoom(1 / 2)} />
      <IconButton icon={Maximize} label={words.fit} onClick={onFit} />
      {children}
    </div>
  );
}

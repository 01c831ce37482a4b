import { ArrowRight, ChevronsLeft, ChevronsRight, type LucideIcon } from 'lucide-preact';
import type { Way } from '../../../lib/engine';

/** The same sign as on the board, and the style that turns it. */
export function signOf({ offset, levels }: Way): {
  Icon: LucideIcon;
  style: Record<string, string>;
} {
  const Icon = levels ? (levels < 0 ? ChevronsLeft : ChevronsRight) : ArrowRight;
  return { Icon, style: { '--turn': `${String(Math.atan2(offset.row, offset.col))}rad` } };
}

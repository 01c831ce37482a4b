// The finder's keys: ↑ and ↓ go through the list, and typing goes to the search box.

/** Where the list is entered: at the likeliest match, or else at the problem on show. */
export const entryTo = (list: HTMLElement | null): HTMLElement | null | undefined =>
  list?.querySelector<HTMLElement>('.likeliest .stop') ??
  list?.querySelector<HTMLElement>('.stop[aria-current=true]');

export function moveFocus(
  event: KeyboardEvent,
  box: HTMLElement | null,
  list: HTMLElement | null,
): void {
  if (!box || !list || event.isComposing || event.ctrlKey || event.metaKey) return;
  const { key, target } = event;
  if (key === 'Backspace' || /^\S$/u.test(key)) box.focus();
  if ((key !== 'ArrowDown' && key !== 'ArrowUp') || !(target instanceof Element)) return;
  event.preventDefault();
  const stops = [box, ...Array.from(list.querySelectorAll<HTMLElement>('.stop'))];
  const from = target.closest('.problem')?.querySelector('.stop') ?? target;
  const by = key === 'ArrowDown' ? 1 : -1;
  const place = stops.findIndex((stop) => stop === from);
  const entry = place <= 0 && by > 0 ? entryTo(list) : undefined;
  (entry ?? stops.at((Math.max(0, place) + by) % stops.length))?.focus();
}

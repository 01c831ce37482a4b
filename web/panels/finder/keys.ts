// The finder's keys: ↑ and ↓ go through the list, and typing goes to the search box.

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
  const next = stops.findIndex((stop) => stop === from) + (key === 'ArrowDown' ? 1 : -1);
  const likeliest = from === box && next > 0 && list.querySelector<HTMLElement>('.likeliest .stop');
  (likeliest || stops.at(next % stops.length))?.focus();
}

// Which keys the focused control keeps for itself. All others are the page's shortcuts.

const pressable = 'button, summary, a, select, [type=checkbox], [type=radio]';

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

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

/** Returns a test of whether a key press is the focused control's. */
export function watchFocusedControl(): (event: KeyboardEvent) => boolean {
  // A click or a choice leaves the focus behind on a control that the viewer has done with.
  let clicked: Element | null = null;
  let chosenFrom: Element | null = null;
  const noteClick = (event: Event): void => {
    // A dialog gives the focus back to what opened it.
    if (!closest(event, 'dialog')) clicked = closest(event, pressable);
  };
  addEventListener('pointerdown', noteClick, true);
  addEventListener('change', (event) => (chosenFrom = closest(event, 'select')), true);
  addEventListener('keyup', ({ key }) => {
    if (key === 'Tab') clicked = chosenFrom = null;
  });

  return (event) => {
    if (event.defaultPrevented || isTyping(event) || closest(event, 'dialog')) return true;
    const { key } = event;
    if (closest(event, '[type=range]')) return /^(Arrow|Home|End)/.test(key);
    const control = closest(event, pressable);
    if (!control || control === clicked) return false;
    // To press the current case again would only start it over.
    if (key === ' ') return control !== chosenFrom && !control.matches('[aria-current=true]');
    if (control.matches('select')) return key === 'ArrowUp' || key === 'ArrowDown';
    return control.matches('[type=radio]') && key.startsWith('Arrow');
  };
}

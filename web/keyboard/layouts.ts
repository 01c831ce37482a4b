// Names a key press as the table of shortcuts does, whatever the keyboard's layout.

/** The sign that an American keyboard has in each place. */
const signAt: Partial<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Minus: '-',
  Equal: '=',
  Digit0: '0',
};

/** On another script's layout, such as Russian or Thai, a key stands for its American cap. */
export function capOf({ key, code, shiftKey, altKey }: KeyboardEvent): string {
  if (altKey || !/^[^\p{ASCII}\p{Script=Latin}]$/u.test(key)) return key;
  if (shiftKey) return code === 'Slash' ? '?' : key;
  return signAt[code] ?? /^Key(.)$/.exec(code)?.[1] ?? key;
}

/** Whether Ctrl, ⌘ or Alt is held for a command, and not just to reach a sign. */
function isCommand({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  // AltGr comes as neither Ctrl nor Alt or, on Windows, as both. A Mac has Option in its place.
  const isOption = altKey && navigator.userAgent.includes('Mac');
  return metaKey || (ctrlKey !== altKey && !isOption);
}

/** Such as "K", "[", "Space" or "$mod+Z". Nothing for a press that is the browser's business. */
export function shortcutKeyOf(event: KeyboardEvent): string | undefined {
  const cap = capOf(event);
  // Which signs and digits need Shift, AltGr or Option depends on the keyboard.
  if (/^[^\p{L} ]$/u.test(cap)) return isCommand(event) ? undefined : cap;
  if (event.altKey || event.shiftKey) return undefined;
  const name = cap === ' ' ? 'Space' : cap.length === 1 ? cap.toUpperCase() : cap;
  return event.ctrlKey || event.metaKey ? `$mod+${name}` : name;
}

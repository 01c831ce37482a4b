import { afterEach, expect, test, vi } from 'vitest';
import { shortcutKeyOf } from '../../../web/keyboard/layouts';

afterEach(() => vi.unstubAllGlobals());

function named(system, key, code, held) {
  vi.stubGlobal('navigator', { userAgent: system });
  const modifiers = ['ctrl', 'alt', 'shift', 'meta'].map((name) => [
    `${name}Key`,
    held.includes(name),
  ]);
  return shortcutKeyOf({ key, code, ...Object.fromEntries(modifiers) });
}

test.each([
  ['German', 'Windows', '[', 'Digit8', 'ctrl alt', '['],
  ['German', 'Linux', ']', 'Digit9', '', ']'],
  ['German', 'Macintosh', '[', 'Digit5', 'alt', '['],
  ['German', 'Windows', 'z', 'KeyY', 'ctrl', '$mod+Z'],
  ['French', 'Windows', '0', 'Digit0', 'shift', '0'],
  ['French', 'Windows', '.', 'Comma', 'shift', '.'],
  ['French', 'Macintosh', ']', 'Minus', 'alt shift', ']'],
  ['Russian', 'Windows', 'л', 'KeyK', '', 'K'],
  ['Russian', 'Windows', 'х', 'BracketLeft', '', '['],
  ['Russian', 'Macintosh', 'я', 'KeyZ', 'meta', '$mod+Z'],
  ['American', 'Linux', ' ', 'Space', '', 'Space'],
])('%s on %s: %j at %s with %j is %j', (_, system, key, code, held, name) => {
  expect(named(system, key, code, held)).toBe(name);
});

test.each([
  ['Windows', '0', 'Digit0', 'ctrl'],
  ['Windows', '+', 'Equal', 'ctrl shift'],
  ['Windows', 'ArrowLeft', 'ArrowLeft', 'alt'],
  ['Linux', '0', 'Digit0', 'alt'],
  ['Macintosh', '[', 'BracketLeft', 'meta'],
])('on %s, %j at %s with %j is left to the browser', (system, key, code, held) => {
  expect(named(system, key, code, held)).toBeUndefined();
});

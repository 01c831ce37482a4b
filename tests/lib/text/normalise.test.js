import { expect, test } from 'vitest';
import { NormalisedText } from '../../../lib/text/normalise';

test.each([
  ['a byte-order mark', '\ufeff1 2', '1 2'],
  ['zero-width characters and Ctrl-Z', '1\u200b2\u2060\x1a', '12'],
  ['tabs and wide spaces', '1\t2\u00a03\u30004', '1 2 3 4'],
  ['full-width characters', '１２＃＠Ｅ．', '12#@E.'],
  ['an ellipsis', '2…E', '2...E'],
  ['Chinese full stops and typeset minus signs', '。−1 –1', '.-1 -1'],
  ['CRLF and a bare CR', '1\r\n2\r3', '1 \n2\n3'],
])('makes %s plain', (_, pasted, plain) => {
  expect(new NormalisedText(pasted).text).toBe(plain);
});

test('leaves alone what NFKC would spell out at length', () => {
  expect(new NormalisedText('\ufdfa㌀ﬁ').text).toBe('\ufdfa㌀fi');
});

test('leads every character back to the one that it came from', () => {
  const normalised = new NormalisedText('\ufeffa…𝟐\u200bb');
  expect(normalised.text).toBe('a...2b');
  const offsets = [0, 1, 2, 3, 4, 5, 6].map((offset) => normalised.originalOffset(offset));
  expect(offsets).toEqual([1, 2, 2, 2, 3, 6, 7]);
});

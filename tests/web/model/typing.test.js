import { expect, test } from 'vitest';
import { changeBetween } from '../../../web/model/typing';

test.each([
  ['a key', 'ac', 'abc', [1, 1], { start: 1, removed: 0, inserted: 'b' }],
  ['Backspace among equals', 'aaa', 'aa', [3, 3], { start: 2, removed: 1, inserted: '' }],
  ['a paste like the selection', 'a1z', 'a2z', [0, 3], { start: 0, removed: 3, inserted: 'a2z' }],
  ['a cut', 'abcd', 'ad', [1, 3], { start: 1, removed: 2, inserted: '' }],
])('the change of %s is found', (_, before, after, selected, change) => {
  expect(changeBetween(before, after, selected)).toEqual(change);
});

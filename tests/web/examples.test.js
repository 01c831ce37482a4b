import { expect, test } from 'vitest';
import { examples } from '../../web/examples';
import { read } from '../support/engine';

test.each(examples)('$id is valid, and detected as its puzzle', ({ text, puzzle }) => {
  expect(read(text).summary).toMatchObject({ puzzle, fault: undefined });
});

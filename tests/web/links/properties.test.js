// What holds for any link.
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFragment, writeFragment } from '../../../web/links/format';
import { fragmentsIn } from '../../../web/links/recognise';
import { damaged, seeded } from '../../support/arbitraries';
import { releasedLinks } from '../../support/links';

const whole = fc.nat();
const fields = {
  text: fc.string({ unit: 'binary', maxLength: 200, size: 'max' }),
  puzzle: fc.string(),
  case: fc.integer({ min: 1 }),
  layer: whole,
  presenting: fc.boolean(),
  tool: fc.constantFrom('inspect', 'steps', 'tree', 'whatIf', 'race'),
  method: fc.constantFrom('both-ends', 'a-star', 'dfs', 'overshoot'),
  cell: fc.record({ row: whole, col: whole }),
  state: fc.record({ route: fc.stringMatching(/^(\d:)?[A-Z]*$/), moves: whole }),
  mistake: fc.record({ kind: fc.constant('slip'), slip: fc.string() }),
};
const moments = fc.record(fields, { requiredKeys: Object.keys(fields).slice(0, 5) });
const refusal = { code: expect.stringMatching(/^link-/), values: [] };

test('a moment comes back from a message, however its link is wrapped', async () => {
  const property = fc.asyncProperty(
    moments,
    fc.integer({ min: 40, max: 120 }),
    fc.constantFrom('\n', '\r\n', '\n> ', ' '),
    fc.constantFrom('', '.', ' thanks', '\n\nBye', ')', '谢谢'),
    async (moment, width, gap, after) => {
      const link = `https://example.org/#${await writeFragment(moment)}`;
      const message = `See ${link.match(new RegExp(`.{1,${width}}`, 'g')).join(gap)}${after}`;
      expect(await Promise.all(fragmentsIn(message).map(readFragment))).toContainEqual(moment);
    },
  );
  await fc.assert(property, seeded(100));
});

test('a damaged link is refused or opens as it was, never as something else', async () => {
  const [{ fragment }] = releasedLinks;
  const moment = await readFragment(fragment);
  const property = fc.asyncProperty(damaged(fc.constant(fragment)), async (text) => {
    expect([moment, refusal]).toContainEqual(await readFragment(text));
  });
  await fc.assert(property, seeded(300));
});

test('any value in any field is refused, or gives a moment that can be shared again', async () => {
  const field = fc.constantFrom(...Object.keys(fields), 'framing', 'look', 'mapFraming');
  const property = fc.asyncProperty(moments, field, fc.jsonValue(), async (sound, name, value) => {
    const packed = deflateSync(JSON.stringify({ ...sound, [name]: value }));
    const opened = await readFragment(`v=1&s=${packed.toString('base64url')}`);
    if ('code' in opened) expect(opened).toEqual(refusal);
    else expect(await readFragment(await writeFragment(opened))).toEqual(opened);
  });
  await fc.assert(property, seeded(200));
});

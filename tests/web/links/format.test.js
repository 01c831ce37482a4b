import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { mostCharacters, readFragment, writeFragment } from '../../../web/links/format';
import { fragmentsIn } from '../../../web/links/recognise';
import { snakeSample } from '../../support/inputs';
import { releasedLinks } from '../../support/links';

const packed = (value, version = 1) =>
  `v=${version}&s=${deflateSync(JSON.stringify(value)).toString('base64url')}`;
const [{ fragment }] = releasedLinks;

test('a moment comes back whole', async () => {
  const moment = {
    text: `样例输入\n${snakeSample}`,
    puzzle: 'snake',
    case: 2,
    layer: 5,
    tool: 'whatIf',
    cell: { row: 1, col: 2 },
    state: { route: 'URRD', moves: 3 },
    mistake: { kind: 'short-key', omissions: [{ field: 'links', kept: 2 }] },
    framing: { row: 1.5, col: 2, cell: 12.5 },
    presenting: true,
    look: { view: 'map', beside: false, label: 'count', tint: 'links', seenMoves: true, first: 0 },
    mapFraming: { x: -20.5, y: 3e6, gap: 150, hole: 40, turn: 0.25 },
  };
  expect(await readFragment(await writeFragment(moment))).toEqual(moment);
});

test.each([
  [1, { puzzle: 'labyrinth' }],
  [1, { puzzle: 'escape', tool: 'steps', look: { view: 'floors' } }],
  [2, { puzzle: 'eight', tool: 'race' }],
  [2, { puzzle: 'eight', tool: 'steps', method: 'a-star' }],
  [1, { puzzle: 'eight', mistake: { kind: 'slip', slip: 'rows-wrap' } }],
  [2, { puzzle: 'eight', mistake: { kind: 'slip', slip: 'blank-counted' } }],
  [2, { puzzle: 'poj-1915', state: { route: 'AH', moves: 1 } }],
  [2, { puzzle: 'grid', grid: { goals: [], moves: '8' }, state: { route: '2:UE', moves: 1 } }],
])('version %i is written for %j, and read back', async (version, fields) => {
  const written = await writeFragment({ text: 'x', ...fields });
  expect(written).toMatch(new RegExp(`^v=${version}&`));
  expect(await readFragment(written)).toMatchObject(fields);
});

test('version 1 knows no grid, and so ignores a field of that name', async () => {
  expect(await readFragment(packed({ text: 'x', grid: 5 }))).toEqual(
    await readFragment(packed({ text: 'x' })),
  );
});

test('any zlib can write a link, and only the text is needed', async () => {
  expect(await readFragment(packed({ text: 'x' }))).toMatchObject({ text: 'x', case: 1, layer: 0 });
});

test.each([
  ['cut short', fragment.slice(0, -3), 'link-damaged'],
  ['with a changed character', fragment.replace('KuZk', 'KuZj'), 'link-damaged'],
  ['with no data', 'v=1', 'link-damaged'],
  ['with a layer below zero', packed({ text: '', layer: -1 }), 'link-damaged'],
  [
    'with a modulus of zero',
    packed({ text: '', mistake: { kind: 'trusted-hash', modulus: 0 } }),
    'link-damaged',
  ],
  ['with moves that no grid has', packed({ text: '', grid: { moves: '5' } }, 2), 'link-damaged'],
  ['with an unknown view', packed({ text: '', look: { view: 'globe' } }), 'link-damaged'],
  ['with an unknown method', packed({ text: '', method: 'guess' }, 2), 'link-damaged'],
  [
    'with no gap between the rings of its map',
    packed({ text: '', mapFraming: { x: 0, y: 0, gap: 0, hole: 0, turn: 0 } }),
    'link-damaged',
  ],
  ['of a later version', fragment.replace('v=1', 'v=3'), 'link-too-new'],
  ['that is too long', `v=1&s=${'A'.repeat(mostCharacters + 1)}`, 'link-too-large'],
  ['that unpacks to 20 MB', packed({ text: '.'.repeat(20e6) }), 'link-too-large'],
])('refuses a link %s', async (_, damaged, code) => {
  expect(await readFragment(damaged)).toMatchObject({ code });
});

test('writes no link that it would not read', async () => {
  const noise = Array.from({ length: 100_000 }, (_, at) => Math.sin(at)).join();
  expect(await writeFragment({ text: noise })).toBeUndefined();
});

test.each([
  `https://example.org/a/#${fragment}`,
  `  <file:///C:/My Files/statewave.html#${fragment}>.\n`,
  `http://127.0.0.1:5273/#${fragment.slice(0, 50)}\r\n${fragment.slice(50)}`,
  `see https://example.org/#${fragment}`,
  `#${fragment.replace('&', '&amp;')}`,
  `Hi all,\n\nlook at this:\nhttps://example.org/#${fragment}\nThanks\n`,
  `https://example.org/#${fragment} is the case that I meant`,
  `看这个https://example.org/#${fragment}谢谢`,
  `[the case](https://example.org/#${fragment}), and https://example.org/`,
  `https://example.org/#${fragment}\n${'-'.repeat(40)}\nA signature`,
  `https://example.org/#${fragment} snake_sample_wrong_answer.cpp`,
  `_https://example.org/#${fragment}_`,
  `https://example.org/#${fragment}--see`,
  `#${fragment}`.replace(/.{16}/g, '$&\n'),
  ...[40, 58, 72].map((width) =>
    `https://example.org/#${fragment}\nBye`.replace(new RegExp(`.{${width}}`, 'g'), '$&\n> '),
  ),
])('finds the fragment of a link as it was pasted (%#)', (text) => {
  expect(fragmentsIn(text)).toContain(fragment);
});

test('takes no judge input for a link', () => {
  expect([snakeSample, '#.#\n', 'https://example.org/#v=onepage'].map(fragmentsIn)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

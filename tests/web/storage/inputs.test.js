// The recent inputs of several tabs, over one database.
import 'fake-indexeddb/auto';
import { clear, createStore, keys, setMany } from 'idb-keyval';
import { signal } from '@preact/signals';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { mostEntries, Recent } from '../../../web/model/recent';
import { SavedInputs } from '../../../web/storage/inputs';
import { startFrom } from '../../../web/storage/start';

const store = createStore('statewave', 'input');
beforeEach(() => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  return clear(store);
});

async function openTab() {
  const saved = new SavedInputs();
  onTestFinished(() => saved.otherTabs.close());
  const recent = new Recent(saved);
  return { recent, usual: await startFrom(saved, { recent, input: { place: signal() } }) };
}

const input = (text) => ({ text, puzzle: '' });
const listOf = ({ recent }) => recent.headings.value.map(({ opening }) => opening);

test('changes go into the entry that was begun, except for made tests', async () => {
  const tab = await openTab();
  tab.recent.change(tab.recent.add(input('a')), input('ab'));
  tab.recent.change(tab.recent.add({ ...input('made'), isMade: true }), input('made!'));
  await tab.recent.refresh();
  expect(listOf(await openTab())).toEqual(['made!', 'made', 'ab']);
});

test('the same input again moves to the top, and a blank one is not kept', async () => {
  const tab = await openTab();
  for (const text of ['a', 'b', ' \n', 'a']) tab.recent.add(input(text));
  await tab.recent.refresh();
  expect(listOf(await openTab())).toEqual(['a', 'b']);
});

test('one text with other settings is another entry, and keeps them', async () => {
  const { recent } = await openTab();
  const grids = [{ moves: '8' }, { goals: [] }].map((grid) => ({ ...input('S.T'), grid }));
  const ids = grids.map((document) => recent.add(document));
  await recent.refresh();
  const later = await openTab();
  expect(await Promise.all(ids.map((id) => later.recent.read(id)))).toMatchObject(grids);
});

test('long inputs that open alike are kept apart', async () => {
  const { recent } = await openTab();
  const texts = ['a', 'b'].map((end) => '.'.repeat(5000) + end);
  const ids = texts.map((text) => recent.add(input(text)));
  await recent.refresh();
  expect(await Promise.all(ids.map((id) => recent.read(id)))).toMatchObject(texts.map(input));
});

test('the oldest entries make way, but not one that another tab shows', async () => {
  const [busy, idle] = [await openTab(), await openTab()];
  const id = idle.recent.add(input('idle'));
  await expect.poll(() => listOf(busy)).toEqual(['idle']);
  for (let number = 0; number < mostEntries + 5; number++) busy.recent.add(input(`${number}`));
  await busy.recent.refresh();
  await expect.poll(() => busy.recent.read(id)).toMatchObject(input('idle'));
  expect(listOf(busy)).not.toContain('0');
  expect((await keys(store)).length).toBeLessThanOrEqual(2 * (mostEntries + 1));
});

test.each([
  ['its input', undefined, 'entry'],
  ['the example that stood in its place', 'snake-open', 'example'],
])('version 1 opens on %s, and its input is kept', async (_, id, kind) => {
  const own = { text: '1 4\n@123\n', puzzle: 'snake' };
  const records = { own: { version: 1, ...own }, example: { version: 1, id } };
  await setMany(Object.entries(records), store);
  const { recent, usual } = await openTab();
  expect(usual).toMatchObject({ kind, id: id ?? recent.own.id });
  expect(await recent.read(recent.own.id)).toMatchObject(own);
  expect(listOf(await openTab())).toEqual([own.text]);
});

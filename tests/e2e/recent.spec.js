// Input and settings over reloads, in several tabs, and from earlier releases.
import { oneStep, snakeSample, twoRows, warehouseSample } from '../support/inputs.js';
import { releasedLinks } from '../support/links.js';
import { expect, test } from './fixtures.js';

async function openList(app) {
  await app.button('Recent inputs').click();
  return app.page.getByRole('dialog').getByRole('listitem');
}

async function reload(app, output) {
  await app.page.reload();
  await expect(app.output).toHaveText(output);
}

/** The disk lags behind the list, and a test reloads faster than anyone could. */
async function savedEntries() {
  const resultOf = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('statewave'));
  const keys = await resultOf(database.transaction('input').objectStore('input').getAllKeys());
  database.close();
  return keys.filter((key) => key.startsWith('heading')).length;
}

async function typeAtEnd(app, text) {
  await app.editor.press('ControlOrMeta+End');
  await app.editor.pressSequentially(text);
}

test('input outlives a reload, and a look at an example @journey', async ({ app }) => {
  await app.solve(warehouseSample, '18');
  await reload(app, '18');
  await app.showExample('Snake', "The judge's three samples");
  await reload(app, '4 6 -1');
  await app.backToOwnInput();
  await expect(app.output).toHaveText('18');
});

test('each tab keeps its own input, whatever is pasted or typed in another', async ({ app }) => {
  await app.solve(oneStep, '1');
  const other = await app.newTab();
  await expect(other.output).toHaveText('1');
  await typeAtEnd(app, twoRows);
  await expect(app.output).toHaveText('1 4');
  await reload(other, '1');
  await other.solve(warehouseSample, '18');
  await reload(app, '1 4');
  await reload(other, '18');
});

test('a change to an example or a link begins an entry, and typing stays in it', async ({
  app,
  page,
}) => {
  await app.solve(oneStep, '1');
  await app.showExample('Snake', "The judge's three samples");
  await typeAtEnd(app, twoRows);
  await expect(app.output).toHaveText('4 6 -1 4');
  await page.goto(`./#${releasedLinks[0].fragment}`);
  await expect(app.inspector).toContainText(releasedLinks[0].state);
  await app.button('Close').click();
  await typeAtEnd(app, '\n');
  const rows = await openList(app);
  await expect(rows).toContainText(['Warehouse, 1 case', 'Snake, 4 cases', 'Snake, 1 case']);
  await expect(rows).toHaveCount(3);
  await rows.last().getByRole('button').first().click();
  await app.expectInput(oneStep);
});

test('input that is wiped out in the editor is still among the recent ones', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.editor.press('ControlOrMeta+A');
  await app.editor.press('Backspace');
  await app.editor.pressSequentially(oneStep);
  await expect(app.output).toHaveText('1');
  await expect(await openList(app)).toContainText(['Snake, 1 case', 'Snake, 3 cases']);
});

test('an entry can be deleted for good, or brought back @journey', async ({ app }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.solve(warehouseSample, '18');
  const rows = await openList(app);
  await rows.last().getByRole('button', { name: 'Delete' }).click();
  await app.button('Undo').click();
  await expect(rows).toContainText(['Warehouse', 'Snake']);
  await rows.last().getByRole('button', { name: 'Delete' }).click();
  await expect(app.button('Undo')).toBeVisible();
  await expect.poll(() => app.page.evaluate(savedEntries)).toBe(1);
  await reload(app, '18');
  await expect(await openList(app)).toHaveText([/^Warehouse/]);
});

test('what version 1 saved opens whole', async ({ app, page }) => {
  await page.evaluate(async (text) => {
    localStorage.setItem('statewave', '{"version":1,"theme":"dark","colourBy":"count"}');
    const opening = indexedDB.open('statewave');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('input', 'readwrite');
    const store = writing.objectStore('input');
    store.clear();
    store.put({ version: 1, text, puzzle: 'snake' }, 'own');
    store.put({ version: 1 }, 'example');
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, snakeSample);
  const later = await app.newTab();
  await later.expectInput(snakeSample);
  await expect(later.puzzle).toHaveText('Snake Codeforces 225D Pick an example');
  await expect(later.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await reload(later, '4 6 -1');
  await expect(await openList(later)).toHaveCount(1);
});

test("two tabs do not undo each other's settings", async ({ app, page }) => {
  const other = await app.newTab();
  await app.button('Switch to the dark theme').click();
  await other.menu('Colour visited cells by').selectOption('count');
  await expect(app.menu('Colour visited cells by')).toHaveValue('count');
  await reload(app, '34');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(app.menu('Colour visited cells by')).toHaveValue('count');
});

test('where the browser refuses to save, the page says so and works on', async ({ app, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = window.BroadcastChannel = function () {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await reload(app, '34');
  await app.solve(oneStep, '1');
  await expect(page.getByText('refuses to save')).toBeVisible();
  await app.showExample('Snake', "The judge's three samples");
  await app.backToOwnInput();
  await expect(app.output).toHaveText('1');
});

test('a reload on an entry that another tab has deleted shows the one before', async ({ app }) => {
  await app.solve(warehouseSample, '18');
  await app.solve(snakeSample, '4 6 -1');
  await expect.poll(() => app.page.evaluate(savedEntries)).toBe(2);
  const other = await app.newTab();
  await (await openList(other)).first().getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => app.page.evaluate(savedEntries)).toBe(1);
  await reload(app, '18');
});

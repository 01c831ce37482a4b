// A small board for each set of keys.
import { themes } from '../../../paint/theme';
import { twoKeys } from '../../support/inputs.js';
import { expect, expectPixels, patchOf, test } from '../fixtures.js';

const names = ({ page }) => page.getByRole('list', { name: 'Floors' }).getByRole('listitem');

test('each floor appears as the wave reaches it, named in words @journey', async ({ app }) => {
  const floors = [
    'no keys: the start',
    'key a: step 1: right from (1, 1)',
    'keys a, b: step 2: right from (1, 2)',
  ];
  await app.solve(twoKeys, '5');
  for (const layer of [0, 1, 2, 1]) {
    await app.seek(layer);
    await expect(names(app)).toHaveText(floors.slice(0, layer + 1));
    await expect(app.floors).toHaveAccessibleName(`Floors of Escape, ${layer + 1} so far`);
  }
});

test('the keyboard goes over cells and floors, and picks a state', async ({ app }) => {
  await app.solve(twoKeys, '5');
  await app.showView('Floors');
  await app.seek(2);
  for (const [key, tip] of [
    ['ArrowRight', '(1, 1), no keys first reached in layer 0'],
    ['Shift+ArrowRight', '(1, 1), key a first reached in layer 2'],
    ['Shift+ArrowRight', '(1, 1), keys a, b no state so far'],
    ['Shift+ArrowLeft', '(1, 1), key a first reached in layer 2'],
    ['ArrowRight', '(1, 2), key a first reached in layer 1'],
  ]) {
    await app.floors.press(key);
    await expect(app.tip).toHaveText(tip);
  }
  await app.floors.press('Enter');
  await expect(app.inspector).toContainText('State on (1, 2), layer 1');
});

test('a click on the frontier picks the state of that floor', async ({ app }) => {
  await app.solve(twoKeys, '5');
  await app.showView('Floors');
  await app.seek(1);
  await expect(async () => {
    const { position } = await patchOf(app.floors, themes.light.frontier);
    await app.floors.hover({ position, timeout: 500 });
    await expect(app.tip).toContainText('(1, 2), key a', { timeout: 500 });
    await app.floors.click({ position });
  }).toPass();
  await expect(app.inspector).toContainText('State on (1, 2), layer 1');
});

test('What if shows them merged into one, and the key that is lost by it', async ({ app }) => {
  await app.showExample('HDU 1429', 'Four keys');
  await expect(app.floors).toBeVisible();
  await app.openTool('What if');
  await expect(app.inspector).toContainText('The difference that costs the answer');
  await expect(app.inspector.getByRole('figure')).toHaveText([
    /Dropped.*key a/,
    /Taken for.*no keys/,
  ]);
  const merged = app.page.getByRole('list', { name: 'Floors' }).last().getByRole('listitem');
  await expect(merged).toHaveText(['Every floor in one: the start']);
  await expectPixels(app.floors, themes.light.frontier).toBeGreaterThan(0);
});

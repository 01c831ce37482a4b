// Every control, and its key.
import { snakeSample, warehouseSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

test('the buttons and the slider choose the layer, and the counts follow', async ({ app }) => {
  await app.solve(warehouseSample, '18');
  for (const [name, counts] of [
    ['Last layer', ['18', '4', '45']],
    ['Previous layer', ['17', '4', '41']],
    ['First layer', ['0', '1', '1']],
    ['Next layer', ['1', '3', '4']],
  ]) {
    await app.button(name).click();
    await expect(app.counts).toHaveText(counts);
    await expect(app.slider).toHaveValue(counts[0]);
  }
  await app.seek(5);
  await expect(app.counts).toHaveText(['5', '2', '11']);
  await app.slider.press('ArrowRight');
  await expect(app.slider).toHaveValue('6');
});

test('Play goes on until Pause, or the end', async ({ app }) => {
  await app.solve(warehouseSample, '18');
  await app.seek(0);
  await app.menu('Speed').selectOption('0.25');
  await app.button('Play').click();
  await expect.poll(() => app.layer()).toBeGreaterThan(0);
  await app.button('Pause').click();
  await expect(app.button('Play')).toBeVisible();
  expect(await app.layer()).toBeLessThan(18);
  await app.menu('Speed').selectOption('8');
  await app.button('Play').click();
  await expect(app.slider).toHaveValue('18');
  await expect(app.button('Play')).toBeVisible();
});

test('keys choose the layer', async ({ app, page }) => {
  await app.solve(warehouseSample, '18');
  const layers = { End: 18, ArrowLeft: 17, ',': 16, Home: 0, ArrowRight: 1, '.': 2 };
  for (const [key, layer] of Object.entries(layers)) {
    await page.keyboard.press(key);
    await expect(app.slider).toHaveValue(String(layer));
  }
});

test('keys play, pause and change the speed', async ({ app, page }) => {
  for (const [key, speed] of Object.entries({ '+': '2', '=': '4', '-': '2' })) {
    await page.keyboard.press(key);
    await expect(app.menu('Speed')).toHaveValue(speed);
  }
  for (const key of ['Space', 'k']) {
    await page.keyboard.press('Home');
    await page.keyboard.press(key);
    await expect(app.button('Pause')).toBeVisible();
    await page.keyboard.press(key);
    await expect(app.button('Play')).toBeVisible();
  }
});

test('keys go from case to case', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await page.keyboard.press('n');
  await expect(app.board).toHaveAccessibleName(/4 rows by 4 columns/);
  await page.keyboard.press('p');
  await expect(app.board).toHaveAccessibleName(/4 rows by 5 columns/);
});

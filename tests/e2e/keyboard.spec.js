// Shortcuts wherever the focus was left, and on other keyboards than the American.
import { snakeSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

/** As a pointer does it, which leaves the focus on the menu. */
async function choose(menu, value) {
  await menu.dispatchEvent('pointerdown');
  await menu.focus();
  await menu.selectOption(value);
}

const choices = {
  'an example': (app) => app.showExample('Snake', "The judge's three samples"),
  'a speed': (app) => choose(app.menu('Speed'), '0.25'),
  'a case': (app) => app.cases.getByRole('button', { name: /^Case 1/ }).click(),
};

for (const [name, makeChoice] of Object.entries(choices)) {
  test(`keys drive playback after choosing ${name} @journey`, async ({ app, page }) => {
    await app.showExample('Snake', "The judge's three samples");
    await app.menu('Speed').selectOption('0.25');
    await expect(app.output).toHaveText('4 6 -1');
    await page.keyboard.press('n');
    await expect(app.board).toHaveAccessibleName(/4 rows by 4 columns/);
    await makeChoice(app);
    await page.keyboard.press('p');
    await expect(app.board).toHaveAccessibleName(/4 rows by 5 columns/);

    for (const [key, layer] of Object.entries({ End: '4', Home: '0', ArrowRight: '1' })) {
      await page.keyboard.press(key);
      await expect(app.slider).toHaveValue(layer);
    }
    await page.keyboard.press('n');
    await expect(app.board).toHaveAccessibleName(/4 rows by 4 columns/);
    for (const key of ['k', 'Space']) {
      await page.keyboard.press('Home');
      await page.keyboard.press(key);
      await expect(app.button('Pause')).toBeVisible();
      await page.keyboard.press(key);
      await expect(app.button('Play')).toBeVisible();
    }
    await expect(app.board).toHaveAccessibleName(/4 rows by 4 columns/);
    await expect(app.menu('Speed')).toHaveValue('0.25');
  });
}

test('a menu and a button are still worked by the keyboard alone', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.button('First layer').click();
  await app.button('Last layer').focus();
  await page.keyboard.press('Tab');
  for (const key of ['Space', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(app.menu('Speed')).toHaveValue('2');
  await page.keyboard.press('ArrowUp');
  await expect(app.menu('Speed')).toHaveValue('1');
  await expect(app.slider).toHaveValue('0');
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  await expect(app.slider).toHaveValue('1');
  await expect(app.button('Play')).toBeVisible();
});

test('Space pauses the route as it is acted out', async ({ app, page }) => {
  await app.menu('Speed').selectOption('0.25');
  await page.keyboard.press('End');
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
  await expect(app.slider).toHaveValue('34');
});

test('a French keyboard zooms with AltGr, and fits with Shift', async ({ app }) => {
  const type = (press) => app.board.dispatchEvent('keydown', press);
  const altGr = { ctrlKey: true, altKey: true };
  const zoomed = /captures/;
  await app.solve(`1 99\nA${'.'.repeat(97)}B\n`, /^YES/);
  for (const back of [
    { key: '[', code: 'Digit5', ...altGr },
    { key: '0', code: 'Digit0', shiftKey: true },
  ]) {
    await type({ key: ']', code: 'Minus', ...altGr });
    await expect(app.board).toHaveClass(zoomed);
    await type(back);
    await expect(app.board).not.toHaveClass(zoomed);
  }
});

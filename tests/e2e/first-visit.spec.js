// The three things to do: paste input, paste code, pick an example.
import { oneStep, snakeSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

const screens = [
  [1440, 900],
  [1280, 720],
  [900, 600],
  [390, 844],
  [320, 568],
  [844, 340],
];
const ways = {
  en: ['Paste input', 'Paste code', 'Pick an example'],
  'zh-CN': ['粘贴输入', '粘贴代码', '选一个示例'],
};

for (const [locale, labels] of Object.entries(ways)) {
  test.describe(locale, () => {
    test.use({ locale });

    test('all three are in sight, whole and in one row, on any screen', async ({ page }) => {
      await page.goto('./');
      for (const [width, height] of screens) {
        await page.setViewportSize({ width, height });
        const middles = [];
        for (const label of labels) {
          const words = page.getByRole('banner').getByText(label, { exact: true });
          await expect(words).toBeInViewport({ ratio: 1 });
          expect(await words.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
          const box = await page.getByRole('button', { name: label }).boundingBox();
          middles.push(Math.round(box.y + box.height / 2));
        }
        expect(new Set(middles).size, `${width}×${height}`).toBe(1);
      }
    });
  });
}

/** Workers share the system's clipboard. With no text, the viewer refuses it. */
const copy = (page, text) =>
  page.evaluate((text) => {
    navigator.clipboard.readText = async () => text ?? Promise.reject(new Error('Refused'));
  }, text);

test('Paste input answers what was copied @journey', async ({ app, page }) => {
  await copy(page, snakeSample);
  await app.button('Paste input').click();
  await expect(app.output).toHaveText('4 6 -1');
  await expect(app.puzzle).toContainText(/Snake.*Pick an example/);
});

test('without the clipboard, it selects the input to be pasted over @journey', async ({
  app,
  page,
}) => {
  await app.solve(snakeSample, '4 6 -1');
  await copy(page, undefined);
  await app.button('Paste input').click();
  await expect(app.editor).toBeFocused();
  await expect(app.editor).toBeInViewport();
  await expect(page.getByText('Now paste here')).toBeVisible();
  await app.expectInput(snakeSample);
  await app.paste(oneStep, app.editor);
  await expect(app.output).toHaveText('1');
  await expect(page.getByText('Now paste here')).toHaveCount(0);
});

test('a permission that is given late leaves newer input alone', async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.readText = () => new Promise((resolve) => (globalThis.allow = resolve));
  });
  await app.button('Paste input').click();
  await app.editor.fill(oneStep);
  await page.evaluate((text) => globalThis.allow(text), snakeSample);
  expect(await app.inputText()).toBe(oneStep);
});

test('input that is pasted into the finder is answered', async ({ app }) => {
  await app.find('no such problem');
  await app.paste(snakeSample, app.finder.getByRole('searchbox'));
  await expect(app.finder).toBeHidden();
  await expect(app.output).toHaveText('4 6 -1');
});

test('Paste code takes a program, and nothing else', async ({ app, page }) => {
  const program = page.getByRole('textbox', { name: 'Your program' });
  await copy(page, snakeSample);
  await app.button('Paste code').click();
  await expect(program).toContainText('Paste');
  await expect(program).toBeFocused();
  await copy(page, 'My answer:\n#include <cstdio>\nint main() { puts("34"); }\n');
  await app.button('Paste code').click();
  await expect(program).toContainText('puts("34")');
  await expect(app.inspector).toContainText('The input is an example of Warehouse');
  await app.solve(snakeSample, '4 6 -1');
  await expect(app.inspector).not.toContainText('an example of');
});

test('the first load has no chunk but its own', async ({ page }) => {
  const scripts = [];
  page.on(
    'request',
    (request) => /^http.*\.js$/.test(request.url()) && scripts.push(request.url()),
  );
  await page.goto('./', { waitUntil: 'networkidle' });
  expect(scripts).toEqual([expect.stringContaining('/index-')]);
});

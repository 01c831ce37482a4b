// English and both Chinese scripts.
import { test } from '@playwright/test';
import { badHeight } from '../support/inputs.js';
import { expect, Statewave } from './fixtures.js';

for (const [locale, language, word] of [
  ['zh-CN', 'zh-Hans', '状态'],
  ['zh-TW', 'zh-Hant', '狀態'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('follows the browser, errors included, until it is switched', async ({ page }) => {
      const app = new Statewave(page);
      await page.goto('./');
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(app.caption).toContainText(word);
      await app.paste(badHeight);
      await expect(app.alert).toHaveText(/\p{Script=Han}/u);
      await expect(app.alert).not.toHaveText(/[a-z]{3}/);

      await page.locator('select:has([value=en])').selectOption('en');
      await expect(app.alert).toContainText('Line 3, column 2');
      await page.reload();
      await expect(app.editor).toBeVisible();
    });
  });
}

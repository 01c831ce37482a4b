// A number that is typed is either taken or refused in words, whatever is done next.
import { expect, test } from './fixtures.js';

const budget = (app) => app.page.getByRole('spinbutton', { name: 'Memory budget' });

// Under Firefox's driver, fill() adds to what a number field holds.
async function retype(field, text) {
  await field.press('ControlOrMeta+A');
  await field.pressSequentially(text);
}

for (const [way, leave] of [
  ['its button', (app) => app.button('Close').click()],
  ['Esc', (app) => app.page.keyboard.press('Escape')],
  ['a click outside', (app) => app.page.mouse.click(5, 5)],
]) {
  test(`closing Settings by ${way} takes a budget, or stays to refuse it @journey`, async ({
    app,
  }) => {
    await app.button('Settings').click();
    await retype(budget(app), '4096');
    for (let tries = 0; tries < 3; tries++) {
      await leave(app);
      await expect(app.alert).toHaveText('Enter a whole number from 1 to 3,072.');
      await expect(budget(app)).toBeFocused();
    }
    await retype(budget(app), '64');
    await leave(app);
    await expect(budget(app)).toBeHidden();
    await app.button('Settings').click();
    await expect(budget(app)).toHaveValue('64');
  });
}

test('what is no whole number in range can be given up for the old value', async ({ app }) => {
  await app.button('Settings').click();
  for (const keys of [['0'], ['1', '.', '5'], ['Delete'], ['1', 'e']]) {
    await budget(app).selectText();
    for (const key of keys) await budget(app).press(key);
    await app.button('Keyboard shortcuts').click();
    await app.button('Keep 1,024').click();
    await expect(budget(app)).toHaveValue('1024');
    await expect(app.alert).toBeHidden();
  }
});

test("a refusal is in the page's language, and ends when the value is set anew", async ({
  app,
}) => {
  await app.openTool('Tests');
  await app.inspector.getByRole('spinbutton', { name: 'Cases' }).fill('20000');
  await app.menu('Language').selectOption('zh-Hans');
  await expect(app.alert).toHaveText('请输入 1 到 10,000 之间的整数。');
  await app.page.getByRole('combobox').filter({ hasText: 'English' }).selectOption('en');
  await app.menu('Kind').focus();
  await app.menu('Kind').selectOption('heavy');
  await expect(app.alert).toBeHidden();
});

test('the first digits of a number are not refused until it is entered', async ({ app }) => {
  await app.button('Settings').click();
  await budget(app).fill('0');
  await expect(budget(app)).toHaveAttribute('aria-invalid', 'false');
  await budget(app).press('Enter');
  await expect(budget(app)).toHaveAttribute('aria-invalid', 'true');
});

test('Tests makes nothing from a number that it refuses, and takes one still being typed', async ({
  app,
}) => {
  await app.openTool('Tests');
  const cases = app.inspector.getByRole('spinbutton', { name: 'Cases' });
  await cases.fill('20000');
  await app.button('Make tests').click();
  await expect(cases).toBeFocused();
  await expect(app.alert).toHaveText('Enter a whole number from 1 to 10,000.');
  await cases.fill('3');
  await app.button('Make tests').click();
  await expect(app.inspector.getByRole('status')).toContainText('3 cases');
});

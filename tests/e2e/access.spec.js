// The keyboard, screen readers and presenting.
import { AxeBuilder } from '@axe-core/playwright';
import { badHeight, snakeSample, twoKeys, twoRows, warehouseSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, reducedMotion: 'reduce' });

    const expectNoViolation = async (page, where) => {
      // The page has no frames, for which alone the other mode opens a page of its own.
      const axe = new AxeBuilder({ page }).setLegacyMode();
      // Only colours differ between the two themes.
      if (colorScheme === 'dark') axe.withTags('cat.color').disableRules('color-contrast-enhanced');
      const { violations } = await axe.analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(found, where).toEqual([]);
    };

    test('axe finds nothing on the page, in a dialog or in a presentation', async ({
      app,
      page,
    }) => {
      await app.solve(snakeSample + badHeight, '4 6 -1');
      await expectNoViolation(page, 'the page');
      for (const name of ['Share', 'Export', 'Settings', 'Present']) {
        await app.button(name).click();
        await expect(
          name === 'Present' ? app.button('End the presentation') : page.getByRole('dialog'),
        ).toBeVisible();
        await expectNoViolation(page, name);
        await page.keyboard.press('Escape');
      }
    });

    test('axe finds nothing in the finder, the rules file or the form of a grid', async ({
      app,
      page,
    }) => {
      await app.solve('S.#\n..T\n', '3');
      await app.button('Change').click();
      await expectNoViolation(page, 'the form');
      await app.find('Knight Moves');
      await expectNoViolation(page, 'the finder');
      await page.keyboard.press('Escape');
      await app.button('The rules in C++').click();
      await expect(page.getByRole('dialog')).toContainText('class Maze');
      await expectNoViolation(page, 'the rules file');
    });

    test('axe finds nothing in a view, or in its menu', async ({ app, page }) => {
      await app.solve(twoKeys, '5');
      await app.button('Display').click();
      await expectNoViolation(page, 'the menu');
      for (const name of ['Floors', 'Map']) {
        await app.showView(name);
        await app[name.toLowerCase()].press('ArrowDown');
        await expect(app.tip).toBeVisible();
        await expectNoViolation(page, name);
      }
    });

    test('axe finds nothing in a tool', async ({ app, page }) => {
      test.slow();
      await app.solve(warehouseSample, '18');
      await app.selectState(4, 3);
      await expectNoViolation(page, 'moves');
      await app.inspector.getByRole('radio', { name: 'Encoding' }).check();
      await expectNoViolation(page, 'key');
      for (const name of [
        'Queue',
        'Race',
        'Try it',
        'Edit',
        'What if',
        'My code',
        'Tests',
        'Check',
      ]) {
        await app.openTool(name);
        if (name === 'Check') await app.inspector.getByRole('textbox').fill('17');
        await expectNoViolation(page, name);
      }
    });
  });
}

test('? lists the shortcuts', async ({ app, page }) => {
  await app.board.press('?');
  const dialog = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await expect(dialog).toContainText('Play or pause');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});

test("a screen reader hears each layer's summary when stepping", async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await app.seek(0);
  await app.button('Next layer').click();
  const summary = page.getByRole('status').filter({ hasText: 'Layer 1: 1 new state.' });
  await expect(summary).toHaveAttribute('aria-live', 'polite');
});

test('a presentation hides the answer, obeys a clicker and is kept by a link @journey', async ({
  app,
  page,
}) => {
  await app.solve(warehouseSample, '18');
  await app.button('Present').click();
  await expect(app.output).toBeHidden();
  await expect(app.counts).toHaveText(['0', '1', '1']);
  await expect(app.button('Play')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('18', { useInnerText: true });
  await expect(app.slider).not.toHaveAttribute('max', '18');
  for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(app.slider).toHaveValue('1');

  await page.getByRole('radio', { name: 'Single steps' }).check();
  await expect(app.caption).toHaveText(/^Pop state #2/);
  await page.keyboard.press('PageDown');
  await expect(app.caption).toHaveText(/^Up: where/);

  const link = await app.link();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.caption).toHaveText(/^Up: where/);
  await expect(app.output).toBeHidden();
  await app.button('End the presentation').click();
  await app.button('Close').click();
  await expect(app.output).toBeVisible();
});

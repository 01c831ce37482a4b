// What is in sight on a small screen. The sizes are what a phone's browser leaves to the page.
import { badHeight, snakeSample } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

const screens = {
  upright: { width: 360, height: 640 },
  sideways: { width: 844, height: 340 },
  'small and sideways': { width: 667, height: 320 },
};

/** Whole on the screen, and not behind anything that is pinned. */
async function expectInSight(element) {
  await expect(element).toBeInViewport({ ratio: 0.99 });
  const isOnTop = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => element.evaluate(isOnTop)).toBe(true);
}

for (const [name, viewport] of Object.entries(screens)) {
  test.describe(name, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

    test('the board, its whole legend and its controls come first', async ({ app, page }) => {
      await expectInSight(app.board);
      await expectInSight(app.button('Next layer'));
      const legend = page.locator('.legend li');
      await expect(legend).toHaveCount(7);
      for (const entry of await legend.all()) await expectInSight(entry);
    });

    test('a paste leaves its answer, the board and every tool in sight', async ({ app, page }) => {
      await app.solve(snakeSample, '4 6 -1');
      const answer = app.button('Judge output 4 · 6 · -1');
      const tools = await page.getByRole('navigation').getByRole('button').all();
      for (const each of [answer, app.board, app.button('Next layer'), ...tools])
        await expectInSight(each);
      const [title, settings] = [page.getByRole('heading', { level: 1 }), app.button('Settings')];
      expect((await settings.boundingBox()).y).toBeLessThan((await title.boundingBox()).y + 10);
      await answer.tap();
      await expectInSight(app.output);
    });

    test('a long program wraps, and leaves Run and its verdict in sight', async ({ app, page }) => {
      await app.solve(snakeSample, '4 6 -1');
      await app.paste(`import sys\n${'print(4) # '.repeat(30)}\n${'print(5)\n'.repeat(30)}`);
      await expectInSight(app.button('Run'));
      const source = page.locator('.source .cm-scroller');
      expect(await source.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await app.button('Run').tap();
      await expect(app.inspector.locator('.verdict')).toContainText('Wrong', { timeout: 90_000 });
      // It is said once, although each of the three runs earns it.
      await expectInSight(app.inspector.getByText('lines too many'));
    });

    test('the board is sharp, and nothing scrolls sideways', async ({ app, page }) => {
      await app.solve('2 7 @...123 ######. '.repeat(12), '4 '.repeat(12));
      const density = () => app.board.evaluate((canvas) => canvas.width / canvas.clientWidth);
      await expect.poll(density).toBeCloseTo(2, 1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      const rail = page.getByRole('navigation');
      expect(await rail.evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
    });

    test('a case that is chosen plays in sight', async ({ app, page }) => {
      await app.solve(snakeSample, '4 6 -1');
      await app.button('Last layer').tap();
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await app.cases.getByRole('button', { name: /^Case 2/ }).tap();
      await expect(app.board).toHaveAccessibleName(/4 rows by 4 columns/);
      await expectInSight(app.board);
      await expectInSight(app.button('Next layer'));
    });

    test('a verdict shows beside the board, with no scrolling', async ({ app }) => {
      const verdict = app.inspector.locator('.verdict');
      await app.solve(snakeSample, '4 6 -1');
      for (const tool of ['What if', 'Try it', 'Check']) {
        await app.openTool(tool);
        if (tool === 'Check') await app.paste('4\n7\n-1\n');
        await expectInSight(verdict);
        await expectInSight(app.board);
      }
      await expect(verdict).toContainText('Wrong answer');
    });

    test('the guess at a grid is told beside its board', async ({ app, page }) => {
      await app.solve('S..#\n.#..\n...T\n', '5');
      await expectInSight(page.locator('.stage').getByText('Guessed: from “S” to “T”'));
    });

    test('many floors keep a size that can be read, and follow the search', async ({ app }) => {
      await app.showView('Floors');
      await app.seek(0);
      const scrolled = () => app.floors.evaluate((canvas) => canvas.parentElement.scrollTop);
      await expect.poll(scrolled).toBeLessThan(100);
      await app.button('Last layer').tap();
      await expect.poll(scrolled).toBeGreaterThan(100);
      const { width, height } = await app.floors.boundingBox();
      expect((width * height) / 24).toBeGreaterThan(140 ** 2);
    });

    test('many floors follow the keyboard', async ({ app, page }) => {
      await app.showView('Floors');
      await app.button('Last layer').press('Enter');
      const scrolled = () => app.floors.evaluate((canvas) => canvas.parentElement.scrollTop);
      await app.floors.press('ArrowDown');
      await expect.poll(scrolled).toBeLessThan(100);
      await page.keyboard.press('Shift+ArrowUp');
      await expect.poll(scrolled).toBeGreaterThan(1000);
    });

    test('an error in new input stays in sight while its first cases play', async ({ app }) => {
      await app.solve(snakeSample + badHeight, '4 6 -1');
      await expect(app.slider).toHaveValue('4');
      await expectInSight(app.alert);
    });
  });
}

// Choosing among the views, and what they show.
import { caseText, twoRows } from '../../support/inputs.js';
import { expect, test } from '../fixtures.js';

test('V goes round the views, and the map stands beside only where there is room', async ({
  app,
  page,
}) => {
  const pictures = page.getByRole('img', { name: /^(Board|Floors|Map) of/ });
  const shown = () =>
    expect.poll(() =>
      pictures.evaluateAll((all) => all.map((each) => each.ariaLabel.split(' ')[0])),
    );
  await app.solve(twoRows, '4');
  for (const views of [['Floors', 'Map'], ['Map'], ['Board', 'Map']]) {
    await page.keyboard.press('v');
    await shown().toEqual(views);
  }
  await page.setViewportSize({ width: 1000, height: 800 });
  await shown().toEqual(['Board']);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole('checkbox', { name: 'Map beside' }).uncheck();
  await shown().toEqual(['Board']);
});

test('cells count from 0 where the problem does, and the switch is followed and saved', async ({
  app,
  page,
}) => {
  await app.solve(caseText('leetcode-1091/sample.in'), '2');
  await app.selectState(2, 2);
  await expect(app.inspector).toContainText('State on (1, 1), layer 1');
  await app.display('Count rows and columns from', '1');
  await expect(app.inspector).toContainText('State on (2, 2), layer 1');
  await page.reload();
  await expect(app.output).toHaveText('2');
  await app.onCell('hover', 1, 2);
  await expect(app.tip).toContainText('(1, 2)');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('each view is in sight with its controls, and nothing scrolls sideways', async ({
    app,
    page,
  }) => {
    await app.seek(0);
    for (const name of ['Map', 'Board', 'Floors']) {
      await app.showView(name);
      // Many floors scroll within their frame.
      const view = name === 'Floors' ? app.floors.locator('..') : app[name.toLowerCase()];
      await expect(view).toBeInViewport({ ratio: 0.99 });
      await expect(app.button('Next layer')).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await app.showExample('HDU 1429', 'Four keys');
    await app.seek(40);
    await app.page.evaluate(() => scrollTo(0, 0));
    await expect(app.button('Next layer')).toBeInViewport({ ratio: 0.99 });
  });
});
